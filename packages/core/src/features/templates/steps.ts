export const templateSteps = {};
