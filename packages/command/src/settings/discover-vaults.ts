import { type Dirent, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { LIMITS } from "@vault/core";
import type { Flags } from "./flags.ts";

export const ORIENTATION_FILE = "_orientation.md";

/**
 * The vaults below a folder, by name, outside each other's hidden folders. With none, the folder itself if it is one.
 * Those with a configuration folder of another name come last, since the first vault is the default.
 */
export function discoverVaults(root: string, { hide = [], show }: Pick<Flags, "hide" | "show"> = {}): string[] {
  const marked: string[] = [];
  const renamed: string[] = [];
  const hidden = new Set<string>();
  /** For each folder in a vault, the paths that the outermost vault shows. */
  const shownIn = new Map<string, string[] | undefined>();
  let level = [root];
  for (let depth = 0; depth <= LIMITS.discoveryDepth.value; depth++) {
    level = level.flatMap((folder) => {
      const entries = readableEntries(folder);
      let shown = shownIn.get(folder);
      const isMarked = entries.some(marksVault);
      if (isMarked || entries.some((entry) => isRenamedConfiguration(folder, entry))) {
        (isMarked ? marked : renamed).push(folder);
        for (const rule of hide) hidden.add(foldCase(path.resolve(folder, rule)));
        shown ??= show?.map((rule) => path.resolve(folder, rule));
      }
      const below = entries.filter(isSearched).map((entry) => path.join(folder, entry.name));
      if (shown) for (const child of below) shownIn.set(child, shown);
      return below.filter(
        (child) => !hidden.has(foldCase(child)) && (shown?.some((rule) => overlap(rule, child)) ?? true),
      );
    });
  }
  const key = (folder: string) => `${path.basename(folder).toLowerCase()}\0${folder}`;
  const listed = (folders: string[], count: number) =>
    folders.filter((folder) => folder !== root || count === 1).sort((a, b) => (key(a) < key(b) ? -1 : 1));
  return [...listed(marked, marked.length), ...listed(renamed, marked.length + renamed.length)];
}

const foldCase = (folder: string): string => folder.normalize().toLowerCase();

function overlap(one: string, other: string): boolean {
  const [a, b] = [foldCase(one + path.sep), foldCase(other + path.sep)];
  return a.startsWith(b) || b.startsWith(a);
}

export const isVault = (folder: string): boolean => readableEntries(folder).some(marksVault);

const marksVault = (entry: Dirent): boolean => entry.name === ".obsidian" || entry.name === ORIENTATION_FILE;

/** Other programs have an `app.json` too, and a trash or a sync service's archive holds only copies. */
const isRenamedConfiguration = (folder: string, entry: Dirent): boolean =>
  entry.isDirectory() &&
  /^\.(?!trash|stversions)/i.test(entry.name) &&
  ["app.json", "core-plugins.json"].every((file) => existsSync(path.join(folder, entry.name, file)));

const isSearched = (entry: Dirent): boolean =>
  entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules";

/** A folder that cannot be listed holds no vault that could be served. */
function readableEntries(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
