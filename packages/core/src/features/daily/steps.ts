export const dailySteps = {};
