import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { usageError } from "../command-error.ts";
import { absolutePath, defaultStateDirectory, realPathLiesIn, variable } from "./locations.ts";
import type { VaultSource } from "./vault-sources.ts";

export interface StateSettings {
  /** Absent with `--no-history`. */
  readonly stateDirectory: string | undefined;
  /** The default state folder, when it cannot be written and `stateDirectory` is a temporary one instead. */
  readonly unusableStateDirectory?: string;
}

/** A folder that the user chose is never swapped for another. Only a server that may write creates anything here. */
export function readStateSettings(
  flag: string | undefined,
  vaults: readonly VaultSource[],
  writes: boolean,
): StateSettings & { readonly stateDirectory: string } {
  const chosen = flag ?? variable("OBSIDIAN_MCP_STATE_DIR");
  const wanted = absolutePath(chosen ?? defaultStateDirectory());
  const isUsable = chosen !== undefined || canWriteIn(wanted) || (!writes && fs.existsSync(wanted));
  const directory = (isUsable ? undefined : temporaryStateDirectory(writes)) ?? wanted;
  const holder = vaults.find((vault) => realPathLiesIn(directory, vault.directory));
  if (!holder) return { stateDirectory: directory, ...(directory !== wanted && { unusableStateDirectory: wanted }) };
  throw usageError(`The state folder ${directory} lies in the vault "${holder.name}". Give another with --state-dir.`);
}

/** Whether the folder can be written, or else made. */
function canWriteIn(folder: string): boolean {
  const parent = path.dirname(folder);
  if (!fs.existsSync(folder)) return parent !== folder && canWriteIn(parent);
  try {
    fs.accessSync(folder, fs.constants.W_OK | fs.constants.X_OK);
    return fs.statSync(folder).isDirectory();
  } catch {
    return false;
  }
}

/**
 * It has the same name at every start, so that undo and recovery outlast the process. Anyone can guess that name, so it
 * is only used if it is this user's alone. Undefined when there is no such folder to be had.
 */
function temporaryStateDirectory(create: boolean): string | undefined {
  const user = process.geteuid?.();
  const folder = path.join(tmpdir(), `vault-mcp-state-${user ?? "user"}`);
  try {
    if (create && !fs.lstatSync(folder, { throwIfNoEntry: false }))
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const stats = fs.lstatSync(folder);
    // On Windows, each user has a temporary folder of their own.
    if (stats.isDirectory() && (user === undefined || (stats.uid === user && (stats.mode & 0o077) === 0)))
      return folder;
    return create ? fs.mkdtempSync(`${folder}-`) : undefined;
  } catch {
    return undefined;
  }
}
