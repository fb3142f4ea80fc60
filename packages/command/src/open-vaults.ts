import { sharePathRules, type Vault, VaultError } from "@vault/core";
import { openVault } from "@vault/core/node";
import { CommandError, usageError } from "./command-error.ts";
import { pathRulesFor, ruleHolders } from "./settings/path-rules.ts";
import type { Settings, VaultSettings } from "./settings/settings.ts";

/**
 * Opens vaults with `openVault` or `openWritableVault`. Each takes on the hidden and locked paths of all configured vaults
 * that it overlaps, chosen or not. One that is then wholly hidden is left out, or refused if it is the first.
 */
export async function openVaults<Opened extends Vault>(
  open: (directory: string, options: ReturnType<typeof vaultOptions>) => Promise<Opened>,
  settings: Settings,
  chosen: readonly VaultSettings[] = settings.vaults,
): Promise<Map<VaultSettings, Opened>> {
  const opened = await Promise.all(
    chosen.map(async (source) => {
      const opening = open(source.directory, vaultOptions(source, settings));
      return [source, await explained(source.directory, opening)] as const;
    }),
  );
  const others = await Promise.all(
    otherRuleHolders(settings, chosen).map((directory) =>
      explained(directory, openVault(directory, pathRulesFor(directory, settings))),
    ),
  );
  const all = [...opened.map(([, vault]) => vault), ...others];
  const visible = sharePathRules(all);
  const kept = new Map(opened.filter(([, vault]) => visible.includes(vault)));
  const [first] = chosen;
  const isRefused = first !== undefined && !kept.has(first);
  const staying = new Set<Vault>(isRefused ? [] : kept.values());
  await Promise.all(all.filter((vault) => !staying.has(vault)).map((vault) => vault.close()));
  if (isRefused) throw usageError(`The vault "${first.name}" lies in a hidden folder of another. Choose another.`);
  return kept;
}

function otherRuleHolders(settings: Settings, chosen: readonly VaultSettings[]): string[] {
  const { hide, lock, show, writable } = settings;
  if (!hide?.length && !lock?.length && !show && !writable) return [];
  return ruleHolders(settings).filter((folder) => !chosen.some(({ directory }) => directory === folder));
}

async function explained<Opened>(directory: string, opening: Promise<Opened>): Promise<Opened> {
  try {
    return await opening;
  } catch (error) {
    if (!(error instanceof VaultError)) throw error;
    if (error.code.startsWith("vault_path."))
      throw usageError(`--hide, --lock, --show and --writable take paths inside the vault. ${error.message}`);
    throw new CommandError(`${directory}: ${error.message}`);
  }
}

function vaultOptions({ directory, permanentDelete }: VaultSettings, settings: Settings) {
  const { freshness, skipEvicted, ifMatch, locale, stateDirectory, cacheDirectory, workerFile } = settings;
  return {
    ...pathRulesFor(directory, settings),
    freshness,
    skipEvicted,
    ifMatch,
    locale,
    scripts: settings.scripts,
    stateDirectory,
    cacheDirectory,
    workerFile,
    permanentDelete,
    embedder: settings.embedder,
  };
}
