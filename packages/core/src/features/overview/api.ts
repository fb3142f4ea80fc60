import type { VaultView } from "../../catalog/vault-view.ts";

export type OverviewApi = object;

export const createOverviewApi = (_view: VaultView): OverviewApi => ({});
