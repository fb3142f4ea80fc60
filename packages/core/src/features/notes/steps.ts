export const noteSteps = {};
