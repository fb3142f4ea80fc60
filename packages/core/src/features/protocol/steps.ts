export const protocolSteps = {};
