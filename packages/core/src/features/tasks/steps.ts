export const taskSteps = {};
