import type { Call } from "../../base/call.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { describeVault, type OverviewPlugins, type VaultOverview } from "./describe-vault.ts";

export interface OverviewApi {
  /** What a newcomer to the vault needs first. */
  describe(call?: Call): Promise<VaultOverview>;
}

export const createOverviewApi = (view: VaultView, plugins: OverviewPlugins): OverviewApi => ({
  describe: (call = {}) => describeVault(view, plugins, call),
});
