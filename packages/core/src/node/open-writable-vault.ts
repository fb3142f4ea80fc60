import { createWritableVault, type WritableVault } from "../writable-vault.ts";
import { FilesystemStore } from "./filesystem-store.ts";
import { nodePorts, type OpenVaultOptions } from "./open-vault.ts";
import { VaultRoot } from "./vault-root.ts";

/** Opens a folder for reading and changing. Nothing is created before the first change. */
export async function openWritableVault(directory: string, options: OpenVaultOptions = {}): Promise<WritableVault> {
  const root = new VaultRoot(directory);
  return createWritableVault(new FilesystemStore(root, options), { ...nodePorts(root), ...options });
}
