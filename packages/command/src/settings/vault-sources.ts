import path from "node:path";
import { CommandError, usageError } from "../command-error.ts";
import { CONFIG_FILE, parseVaultPaths, readConfig } from "./config-file.ts";
import { discoverVaults } from "./discover-vaults.ts";
import type { Flags } from "./flags.ts";
import { absolutePath, checkFolder, realPath, variable } from "./locations.ts";

const ROOT_VARIABLES = ["OBSIDIAN_VAULT_ROOT", "VAULT_ROOT", "MASTERVAULT_ROOT"];

/** `NAME=DIR`. Before an absolute path (`/`, `C:\` or `\\server`), as `config` prints it, the name may hold `/` and `=` too. */
const NAMED_FOLDER = /^([^./~].*?(?==(?:\/|[a-z]:[\\/]|\\\\))|[^=/]+)=(.+)$/is;

export interface VaultSource {
  readonly name: string;
  readonly directory: string;
  /** The flag, variables or file that gave it. */
  readonly origins: readonly string[];
}

type Candidate = Omit<VaultSource, "name"> & { readonly name?: string };

/** The vaults of the flags, or else of the environment, or else of the config file. The default one is first. */
export function readVaultSources(flags: Flags): VaultSource[] {
  const candidates = fromFlags(flags) ?? fromEnvironment() ?? fromConfigFile();
  for (const { directory, origins } of candidates) checkFolder(directory, origins.join(", "));
  return nameVaults(candidates);
}

function fromFlags({ directories, vault = [], discover, hide, show }: Flags): Candidate[] | undefined {
  const candidate = (folder: string, name?: string) => ({
    name,
    directory: absolutePath(folder),
    origins: ["the command line"],
  });
  const given = vault.map((text) => {
    const [, name, folder = text] = (path.isAbsolute(text) ? null : NAMED_FOLDER.exec(text)) ?? [];
    return candidate(folder, name);
  });
  given.unshift(...directories.map((directory) => candidate(directory)));
  if (discover === undefined) return given.length > 0 ? given : undefined;
  checkFolder(absolutePath(discover), "--discover");
  return [
    ...given,
    ...discoverVaults(absolutePath(discover), { hide, show }).map((directory) => ({
      directory,
      origins: ["--discover"],
    })),
  ];
}

function fromEnvironment(): Candidate[] | undefined {
  const origins = ROOT_VARIABLES.filter((name) => variable(name));
  const roots = origins.map((name) => absolutePath(variable(name) ?? ""));
  if (new Set(roots.map(realPath)).size > 1) {
    throw usageError(`${origins.join(" and ")} name different folders. Set only one of them.`);
  }
  const candidates = [...roots.slice(0, 1).map((directory) => ({ directory, origins })), ...fromNamedVariable()];
  return candidates.length > 0 ? candidates : undefined;
}

function fromNamedVariable(): Candidate[] {
  const paths = parseVaultPaths(variable("OBSIDIAN_VAULTS") ?? "{}");
  if (!paths)
    throw usageError('OBSIDIAN_VAULTS must be JSON that maps names to folders, as in {"Work": "/notes/work"}.');
  return [...paths].map(([name, given]) => ({ name, directory: absolutePath(given), origins: ["OBSIDIAN_VAULTS"] }));
}

function fromConfigFile(): Candidate[] {
  const { vaults, defaultVault } = readConfig();
  if (defaultVault !== undefined && vaults.size > 0 && !vaults.has(defaultVault)) {
    throw new CommandError(
      `The default vault "${defaultVault}" is not in ${CONFIG_FILE}. Run: vault-mcp vaults default NAME`,
    );
  }
  return [...vaults]
    .sort(([a], [b]) => Number(b === defaultVault) - Number(a === defaultVault))
    .map(([name, directory]) => ({ name, directory, origins: [CONFIG_FILE] }));
}

/** A vault without a name takes one that was given to the same folder, or else the folder's own, numbered if taken. */
function nameVaults(candidates: readonly Candidate[]): VaultSource[] {
  const given = new Map<string, string>();
  for (const { name, directory } of candidates) {
    if (name === undefined) continue;
    if (given.has(name)) throw usageError(`Two vaults are named "${name}". Give each its own name.`);
    given.set(name, realPath(directory));
  }
  const vaults = new Map<string, VaultSource>();
  for (const candidate of candidates) {
    const name = candidate.name ?? claimName(candidate.directory, given);
    if (!vaults.has(name)) vaults.set(name, { ...candidate, name });
  }
  return [...vaults.values()];
}

function claimName(directory: string, taken: Map<string, string>): string {
  const real = realPath(directory);
  for (const [name, other] of taken) if (other === real) return name;
  const base = path.basename(directory) || "vault";
  let name = base;
  for (let number = 2; taken.has(name); number++) name = `${base}-${number}`;
  taken.set(name, real);
  return name;
}
