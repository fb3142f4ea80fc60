export const propertySteps = {};
