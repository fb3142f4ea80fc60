import { resolve } from "node:path";
import { VaultError } from "../base/vault-error.ts";
import { createProposalReview, type ProposalReview } from "../vault/proposal-review.ts";
import type { Proposals, VaultProposals } from "../vault/proposals.ts";
import { createProposals } from "../vault/proposals.ts";
import type { Vault } from "../vault/vault.ts";
import { internalsOf } from "../vault/vault-internals.ts";
import { FilesystemReader } from "./fs/filesystem-reader.ts";
import { checkOutsideVaults, StagingFolder } from "./fs/staging-folder.ts";
import { vaultKeyOf } from "./fs/state-folder.ts";

function directoryOf(vault: object): string {
  const { store } = internalsOf(vault).view;
  if (store instanceof FilesystemReader) return store.root.directory;
  throw new VaultError("vault_open.invalid_option", "Proposals need a vault in a folder, from openVault.");
}

/** Refuses a folder that is, holds or lies in one of the vaults. It is created with the first proposal. */
export async function openProposals(directory: string, vaults: readonly Vault[]): Promise<Proposals> {
  const folder = resolve(directory);
  const vaultDirectories = vaults.map(directoryOf);
  checkOutsideVaults(folder, vaultDirectories);
  return {
    of(vault, vaultName): VaultProposals {
      const own = directoryOf(vault);
      const area = new StagingFolder(folder, own, [own, ...vaultDirectories]);
      return createProposals(vault, { vaultName, vaultKey: vaultKeyOf(own), area });
    },
  };
}

/** Give the vault's name when several vaults share the folder. Only a writable vault can have proposals applied. */
export async function openProposalReview(directory: string, vault: Vault, vaultName?: string): Promise<ProposalReview> {
  const [folder, own] = [resolve(directory), directoryOf(vault)];
  checkOutsideVaults(folder, [own]);
  const area = new StagingFolder(folder, own, [own]);
  return createProposalReview(vault, { vaultName, vaultKey: vaultKeyOf(own), area });
}
