import { existsSync, lstatSync, mkdirSync } from "node:fs";
import module from "node:module";
import path from "node:path";
import { parseArgs } from "node:util";
// Not the main entry point, which would load the whole server before its compiled form can be used.
import { absolutePath, defaultCacheDirectory, variable } from "@vault/command/locations";

// From version 22 on, Node can keep the compiled form of this program, which spares a fifth of its start-up.

const HINTING_VARIABLES = ["OBSIDIAN_MCP_MODE", "OBSIDIAN_VAULT_ROOT", "VAULT_ROOT", "MASTERVAULT_ROOT"];

const folderIn = (cacheDirectory: string): string => path.join(cacheDirectory, "compiled");

/** For a cache folder that has passed the checks of the settings. It does nothing until that folder is in use. */
export function allowCompiledCode(cacheDirectory: string): void {
  try {
    if (existsSync(cacheDirectory)) mkdirSync(folderIn(cacheDirectory), { recursive: true, mode: 0o700 });
  } catch {
    // The program then compiles its code at each start.
  }
}

/**
 * Runs before the settings can be read. So it only uses a folder that an earlier run allowed and nobody else can write, and
 * stays out where an argument or variable hints at propose mode, or at a vault that holds the folder.
 */
export function useCompiledCode(): void {
  const { values } = parseArgs({ strict: false, options: { "cache-dir": { type: "string" } } });
  const given = values["cache-dir"];
  const folder = folderIn(typeof given === "string" ? absolutePath(given) : defaultCacheDirectory());
  if (values["no-cache"] || !existsSync(folder)) return;
  const hints = [...process.argv.slice(2), ...HINTING_VARIABLES.flatMap((name) => variable(name) ?? [])];
  const mayPropose =
    hints.some((hint) => /(^|=)(--)?propos/.test(hint)) || variable("PROPOSALS_ROOT") || variable("VAULT_ROOT");
  const holdsFolder = (hint: string) =>
    hint !== given && folder.startsWith(path.join(absolutePath(hint.replace(/^.*=/, "")), path.sep));
  if ((mayPropose && given === undefined) || hints.some(holdsFolder)) return;
  const { uid, mode } = lstatSync(folder);
  if (!process.getuid || (uid === process.getuid() && (mode & 0o077) === 0)) module.enableCompileCache?.(folder);
}
