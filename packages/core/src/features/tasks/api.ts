import type { VaultView } from "../../catalog/vault-view.ts";

export type TaskApi = object;

export const createTaskApi = (_view: VaultView): TaskApi => ({});
