import type { VaultView } from "../../catalog/vault-view.ts";

export type DailyApi = object;

export const createDailyApi = (_view: VaultView): DailyApi => ({});
