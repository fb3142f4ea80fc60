import { existsSync, realpathSync, statSync } from "node:fs";
import { devNull, homedir } from "node:os";
import path from "node:path";
import { CommandError } from "../command-error.ts";

/**
 * A variable's value. For a field that its user left empty, a client passes an empty text or, from a bundle's manifest,
 * the unfilled `${user_config.name}`. Both count as not set.
 */
export const variable = (name: string): string | undefined =>
  process.env[name]?.trim().replace(/^\$\{user_config\.\w+\}$/, "") || undefined;

/** An account may have none, such as a container's user without an entry in /etc/passwd. It gets a path that holds nothing. */
function homeFolder(): string {
  try {
    return homedir() || devNull;
  } catch {
    return devNull;
  }
}

/** Also expands `~`, because a client starts the server without a shell. */
export const absolutePath = (given: string, base = "."): string =>
  path.resolve(base, given.replace(process.platform === "win32" ? /^~(?=$|[\\/])/ : /^~(?=$|\/)/, homeFolder));

/** The path without symlinks and spelled as on disk, as far as it exists. */
export function realPath(absolute: string): string {
  if (existsSync(absolute)) {
    try {
      return realpathSync.native(absolute);
    } catch {
      // Some RAM disks and cloud drives of Windows cannot give a final path.
      return realpathSync(absolute);
    }
  }
  const parent = path.dirname(absolute);
  // A drive or a share that is not connected is its own parent.
  return parent === absolute ? absolute : path.join(realPath(parent), path.basename(absolute));
}

/** Whether `inner` is `outer` or below it, once the symlinks in both are resolved. */
export function realPathLiesIn(inner: string, outer: string): boolean {
  const way = path.relative(realPath(outer), realPath(inner));
  // On Windows, the way to another drive is an absolute path.
  return !path.isAbsolute(way) && way.split(path.sep)[0] !== "..";
}

export function checkFolder(directory: string, origin: string): void {
  if (existsSync(directory) && statSync(directory).isDirectory()) return;
  throw new CommandError(
    `There is no folder at ${directory} (from ${origin}). Check the path, or see vault-mcp --help.`,
  );
}

/** The folder in a variable, unless it is not set or relative. */
export function folderVariable(name: string): string | undefined {
  const folder = variable(name);
  return folder && path.isAbsolute(folder) ? folder : undefined;
}

export const localAppData = (): string => folderVariable("LOCALAPPDATA") ?? absolutePath("~/AppData/Local");

/** Where this system keeps a program's state. Version 0.1 used Linux's place everywhere, so it stays in use if it exists. */
export function usualStateDirectory(): string {
  const onLinux = absolutePath("~/.local/state/vault-mcp");
  if (existsSync(onLinux)) return onLinux;
  if (process.platform === "win32") return path.join(localAppData(), "vault-mcp");
  return process.platform === "darwin" ? absolutePath("~/Library/Application Support/vault-mcp") : onLinux;
}

export function defaultStateDirectory(): string {
  const base = folderVariable("XDG_STATE_HOME");
  return base ? path.join(base, "vault-mcp") : usualStateDirectory();
}

/** Where this system keeps what a program can make again. */
export function usualCacheDirectory(): string {
  if (process.platform === "win32") return path.join(localAppData(), "vault-mcp", "Cache");
  return absolutePath(process.platform === "darwin" ? "~/Library/Caches/vault-mcp" : "~/.cache/vault-mcp");
}

export function defaultCacheDirectory(): string {
  const base = folderVariable("XDG_CACHE_HOME");
  return base ? path.join(base, "vault-mcp") : usualCacheDirectory();
}
