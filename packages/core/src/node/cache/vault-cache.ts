import { join, resolve } from "node:path";
import { VaultError } from "../../base/vault-error.ts";
import type { Cache } from "../../facts/ports.ts";
import type { PathPolicy } from "../../path/path-policy.ts";
import type { BuildCacheCall, BuiltCache } from "../../vault/build-cache.ts";
import type { Vault } from "../../vault/vault.ts";
import { internalsOf } from "../../vault/vault-internals.ts";
import { isWithinDirectory, resolveLinks } from "../fs/real-paths.ts";
import { vaultKeyOf } from "../fs/state-folder.ts";
import { errnoOf } from "../fs/system-errors.ts";
import type { VaultRoot } from "../fs/vault-root.ts";

/** The cache of one vault. Nothing is loaded or created until an entry is read or written. */
export function openCache(root: VaultRoot, cacheDirectory: string, policy: PathPolicy): Cache {
  const vault = resolveLinks(root.directory);
  const folder = resolveLinks(join(resolve(cacheDirectory), vaultKeyOf(vault)));
  if (isWithinDirectory(folder, vault)) {
    throw new VaultError("vault_open.invalid_option", "The cache folder lies inside the vault. Choose one outside it.");
  }
  // Worked out on each use, since a vault can come to hide what the vaults around it hide.
  const policyKey = () => vaultKeyOf(policy.visibilityKey).slice(0, 12);
  let loading: Promise<Cache> | undefined;
  const load = () => {
    loading ??= import("./disk-cache.ts").then(({ DiskCache }) => new DiskCache({ folder, vault, policyKey }));
    return loading;
  };
  const fail = (error: unknown): never => {
    if (error instanceof VaultError) throw error;
    const message = `The cache folder cannot be written (${errnoOf(error)}). Check its permissions and free space.`;
    throw new VaultError("cache.unavailable", message, {}, { cause: error });
  };
  return {
    read: async (name) => (await load()).read(name),
    write: async (name, make) => (await load()).write(name, make).catch(fail),
    clear: async () => (await load()).clear().catch(fail),
  };
}

/** Reads the whole vault, and writes to its cache all that a first answer could need. */
export async function buildCache(vault: Vault, call: BuildCacheCall = {}): Promise<BuiltCache> {
  const { view } = internalsOf(vault);
  if (view.facts.ports.cache) return (await import("../../vault/build-cache.ts")).fillCache(view, call);
  throw new VaultError("cache.unavailable", "This vault has no cache. Open it with a cacheDirectory.");
}
