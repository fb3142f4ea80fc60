import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { CommandError } from "../command-error.ts";

/** A variable's value. An empty one counts as not set, since clients pass blank fields on. */
export const variable = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** Also expands `~`, because a client starts the server without a shell. */
export const absolutePath = (given: string, base = "."): string =>
  path.resolve(
    base,
    given.replace(/^~(?=$|\/)/, () => homedir()),
  );

/** The path without symlinks, as far as it exists. */
export function realPath(absolute: string): string {
  if (existsSync(absolute)) return realpathSync(absolute);
  return path.join(realPath(path.dirname(absolute)), path.basename(absolute));
}

export const liesIn = (inner: string, outer: string): boolean =>
  path.relative(realPath(outer), realPath(inner)).split(path.sep)[0] !== "..";

export function checkFolder(directory: string, origin: string): void {
  if (existsSync(directory) && statSync(directory).isDirectory()) return;
  throw new CommandError(
    `There is no folder at ${directory} (from ${origin}). Check the path, or see vault-mcp --help.`,
  );
}

export const DEFAULT_STATE_DIRECTORY = "~/.local/state/vault-mcp";

export function defaultStateDirectory(): string {
  const base = variable("XDG_STATE_HOME");
  return base && path.isAbsolute(base) ? path.join(base, "vault-mcp") : DEFAULT_STATE_DIRECTORY;
}
