import type { VaultView } from "../../catalog/vault-view.ts";

export type BaseApi = object;

export const createBaseApi = (_view: VaultView): BaseApi => ({});
