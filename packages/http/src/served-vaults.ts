import { openVaults, type Settings, type VaultSettings } from "@vault/command";
import type { Proposals, Vault, WritableVault } from "@vault/core";
import { openProposals, openVault, openWritableVault } from "@vault/core/node";

/** The vaults by name. Only `full` mode has anything that can write one. */
export type ServedVaults =
  | { readonly mode: "read-only"; readonly vaults: Record<string, Vault>; readonly proposals?: undefined }
  | { readonly mode: "propose"; readonly vaults: Record<string, Vault>; readonly proposals: Proposals }
  | { readonly mode: "full"; readonly vaults: Record<string, WritableVault>; readonly proposals: Proposals };

const byName = <Opened>(vaults: Map<VaultSettings, Opened>): Record<string, Opened> =>
  Object.fromEntries([...vaults].map(([{ name }, vault]) => [name, vault]));

export async function openServedVaults(settings: Settings): Promise<ServedVaults> {
  const { mode, proposalsDirectory } = settings;
  if (mode === "full") {
    const vaults = byName(await openVaults(openWritableVault, settings));
    return { mode, vaults, proposals: await openProposals(proposalsDirectory, Object.values(vaults)) };
  }
  const vaults = byName(await openVaults(openVault, settings));
  if (mode === "read-only") return { mode, vaults };
  return { mode, vaults, proposals: await openProposals(proposalsDirectory, Object.values(vaults)) };
}
