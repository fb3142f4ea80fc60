import { openVaults, type Settings } from "@vault/command";
import type { ProposalReview, Vault, WritableVault } from "@vault/core";
import { openProposalReview, openProposals, openVault, openWritableVault } from "@vault/core/node";
import type { ServedVaults } from "../served-vaults.ts";

export interface ReviewedVault {
  readonly name: string;
  readonly vault: Vault;
  /** Absent in read-only mode, in which the page changes neither a vault nor a proposal. */
  readonly writer: WritableVault | undefined;
  readonly hasHistory: boolean;
  /** Fails if the proposals folder overlaps a vault, which need not keep anyone from history. */
  openProposals(): Promise<ProposalReview>;
}

export interface ReviewedVaults {
  /** Opens them at the first call. The default vault is first. */
  all(): Promise<readonly ReviewedVault[]>;
  close(): Promise<void>;
}

/** Shares the vaults that MCP is served from, but for propose mode: there only the page gets ones that can be written. */
export function reviewVaults(settings: Settings, served?: ServedVaults): ReviewedVaults {
  const shared = served?.mode === "propose" ? undefined : served;
  const writes = settings.mode !== "read-only";
  let opening: Promise<ReviewedVault[]> | undefined;

  /** In the order of the settings. */
  async function namedVaults(): Promise<(readonly [string, Vault])[]> {
    if (shared) {
      const byName = new Map<string, Vault>(Object.entries(shared.vaults));
      return settings.vaults.flatMap(({ name }) => (byName.has(name) ? [[name, byName.get(name) as Vault]] : []));
    }
    const opened = await openVaults(writes ? openWritableVault : openVault, settings);
    return [...opened].map(([{ name }, vault]) => [name, vault]);
  }

  async function open(): Promise<ReviewedVault[]> {
    const named = await namedVaults();
    const vaults = named.map(([, vault]) => vault);
    return named.map(([name, vault]) => ({
      name,
      vault,
      writer: writes ? (vault as WritableVault) : undefined,
      hasHistory: settings.stateDirectory !== undefined,
      async openProposals() {
        // This checks the folder against every vault, and the next only against one.
        await openProposals(settings.proposalsDirectory, vaults);
        return openProposalReview(settings.proposalsDirectory, vault, vaults.length > 1 ? name : undefined);
      },
    }));
  }

  return {
    all() {
      opening ??= open().catch((error) => {
        opening = undefined;
        throw error;
      });
      return opening;
    },
    async close() {
      const own = shared ? [] : ((await opening?.catch(() => [])) ?? []);
      await Promise.all(own.map(({ vault }) => vault.close()));
    },
  };
}
