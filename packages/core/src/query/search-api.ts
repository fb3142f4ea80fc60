import type { VaultView } from "../catalog/vault-view.ts";

export type SearchApi = object;

export const createSearchApi = (_view: VaultView): SearchApi => ({});
