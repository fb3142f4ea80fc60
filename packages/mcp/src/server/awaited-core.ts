// A stand-in until core exports it.
export type Proposals = object;
