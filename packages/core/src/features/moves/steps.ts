export const moveSteps = {};
