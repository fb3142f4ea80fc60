import { existsSync } from "node:fs";
import path from "node:path";
import { type Embedder, VaultError } from "@vault/core";
import { createEndpointEmbedder } from "@vault/core/node";
import { MODES, type Mode, TOOL_CHOICES } from "@vault/mcp";
import { CommandError, usageError } from "../command-error.ts";
import { LOG_LEVELS, type LogLevel } from "../log.ts";
import { ORIENTATION_FILE } from "./discover-vaults.ts";
import type { Flags } from "./flags.ts";
import { absolutePath, defaultCacheDirectory, realPathLiesIn, variable } from "./locations.ts";
import { readStateSettings, type StateSettings } from "./state-directory.ts";
import { readVaultSources, type VaultSource } from "./vault-sources.ts";

export interface VaultSettings extends VaultSource {
  readonly permanentDelete: boolean;
}

/** The settings in force. One that is absent has the library's default, except `output`, which is then `auto`. */
export interface Settings
  extends StateSettings,
    Pick<
      Flags,
      | "discover"
      | "embeddings"
      | "output"
      | "maxChars"
      | "ifMatch"
      | "hide"
      | "lock"
      | "show"
      | "writable"
      | "freshness"
      | "skipEvicted"
      | "locale"
      | "scripts"
      | "workerFile"
    > {
  /** The default vault is first. */
  readonly vaults: readonly VaultSettings[];
  readonly mode: Mode;
  readonly tools: readonly string[];
  readonly proposalsDirectory: string;
  /** Undefined when there is no cache. */
  readonly cacheDirectory: string | undefined;
  /** Undefined unless `--embeddings` is given. It keeps the key to itself. */
  readonly embedder: Embedder | undefined;
  readonly logDirectory: string | undefined;
  readonly logLevel: LogLevel;
}

/** Settles each setting: a flag beats the environment, which beats the config file. */
export function readSettings(flags: Flags): Settings {
  const chosenMode = flags.mode ?? choice("mode", variable("OBSIDIAN_MCP_MODE")?.toLowerCase(), MODES);
  const tools = parseTools(flags.tools?.join(",") ?? variable("OBSIDIAN_MCP_TOOLS"));
  const proposals = flags.proposals ?? variable("PROPOSALS_ROOT");
  const sources = readVaultSources(flags);
  const masterVaults = sources.filter(isMasterVault);
  const proposes = proposals !== undefined || sources.some(({ origins }) => origins.includes("VAULT_ROOT"));
  const mode = chosenMode ?? (proposes ? "propose" : "full");
  return {
    ...flags,
    vaults: sources.map((source) => ({
      ...source,
      permanentDelete: flags.permanentDelete && !masterVaults.includes(source),
    })),
    mode,
    tools: tools ?? (masterVaults.length > 0 ? ["standard", "protocol", "git"] : ["standard"]),
    proposalsDirectory: absolutePath(proposals ?? "~/oc-vault-proposals"),
    ...(flags.history ? readStateSettings(flags.stateDir, sources, mode === "full") : { stateDirectory: undefined }),
    cacheDirectory: readCacheDirectory(flags, mode, sources),
    embedder: readEmbedder(flags),
    logDirectory: flags.logDir && absolutePath(flags.logDir),
    // Other programs read LOG_LEVEL too, so a value that is not ours is no error.
    logLevel: LOG_LEVELS.find((level) => variable("LOG_LEVEL")?.toLowerCase().startsWith(level)) ?? "info",
  };
}

/** A vault that holds the default folder, as the home folder does, is served without a cache. */
function readCacheDirectory(
  { cache, cacheDir }: Flags,
  mode: Mode,
  vaults: readonly VaultSource[],
): string | undefined {
  if (!cache || (cacheDir === undefined && mode === "propose")) return undefined;
  const directory = cacheDir === undefined ? defaultCacheDirectory() : absolutePath(cacheDir);
  const holder = vaults.find((vault) => realPathLiesIn(directory, vault.directory));
  if (!holder) return directory;
  if (cacheDir === undefined) return undefined;
  throw usageError(`The cache folder ${directory} lies in the vault "${holder.name}". Give another with --cache-dir.`);
}

function readEmbedder({ embeddings: url, embeddingsModel: model }: Flags): Embedder | undefined {
  if (url === undefined && model === undefined) return undefined;
  if (url === undefined || model === undefined) throw usageError("Give both --embeddings and --embeddings-model.");
  try {
    return createEndpointEmbedder({ url, model, key: variable("OBSIDIAN_MCP_EMBEDDINGS_KEY")?.trim() });
  } catch (error) {
    throw error instanceof VaultError ? usageError(error.message) : error;
  }
}

const isMasterVault = ({ directory, origins }: VaultSource): boolean =>
  origins.includes("MASTERVAULT_ROOT") || existsSync(path.join(directory, ORIENTATION_FILE));

function choice<Choice extends string>(
  what: string,
  given: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const chosen = choices.find((candidate) => candidate === given);
  if (given === undefined || chosen) return chosen;
  throw usageError(`Unknown ${what} "${given}". Choose from: ${choices.join(", ")}.`);
}

function parseTools(list: string | undefined): string[] | undefined {
  const names = list?.split(/[\s,]+/).filter(Boolean);
  for (const name of names ?? []) choice("group or tool", name, TOOL_CHOICES);
  return names;
}

export const whyNoVault = ({ discover }: Settings): string =>
  discover
    ? `No folder below ${discover} holds .obsidian or ${ORIENTATION_FILE}. Give a vault's folder with --vault.`
    : "No vault is configured. Give its folder with --vault, set OBSIDIAN_VAULT_ROOT, or run: vault-mcp vaults add NAME DIR";

/** The vault of this name, or the default one. */
export function requireVault(settings: Settings, name?: string): VaultSettings {
  const { vaults } = settings;
  const [first] = vaults;
  if (!first) throw new CommandError(whyNoVault(settings));
  choice(
    "vault",
    name,
    vaults.map((vault) => vault.name),
  );
  return vaults.find((vault) => vault.name === name) ?? first;
}
