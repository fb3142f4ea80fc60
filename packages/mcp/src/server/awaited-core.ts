import type { Call, Operation, Vault } from "@vault/core";

// Stand-ins until core exports these.
export type Proposals = object;
export interface WritableVault extends Vault {
  preview(operation: Operation, call?: Call): Promise<object>;
  apply(operation: Operation, call?: Call): Promise<object>;
}
