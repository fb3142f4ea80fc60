import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { messageOf, realPath, warn } from "@vault/command";
import * as v from "valibot";
import { appFolders } from "./app-folders.ts";

export interface ObsidianVault {
  readonly directory: string;
  /** It is open in Obsidian, or was when Obsidian last quit. */
  readonly isOpen: boolean;
}

const LIST = v.object({ vaults: v.optional(v.record(v.string(), v.unknown()), {}) });
const LISTED = v.object({ path: v.string(), ts: v.optional(v.number()), open: v.optional(v.boolean()) });

/** The vaults that any install of Obsidian lists and that still exist, the last opened first. */
export function readObsidianVaults(): ObsidianVault[] {
  const listed = appFolders("obsidian", { msix: /obsidian/i, flatpak: "md.obsidian.Obsidian", snap: "obsidian" })
    .flatMap((folder) => readList(path.join(folder, "obsidian.json")))
    .filter((vault) => path.isAbsolute(vault.path) && existsSync(vault.path) && statSync(vault.path).isDirectory())
    .sort((a, b) => (b.ts ?? 0) - (a.ts ?? 0));
  return listed
    .filter((vault) => listed.find((other) => realPath(other.path) === realPath(vault.path)) === vault)
    .map((vault) => ({ directory: path.resolve(vault.path), isOpen: vault.open === true }));
}

function readList(file: string): v.InferOutput<typeof LISTED>[] {
  if (!existsSync(file)) return [];
  try {
    const { vaults } = v.parse(LIST, JSON.parse(new TextDecoder().decode(readFileSync(file))));
    return Object.values(vaults).filter((vault) => v.is(LISTED, vault));
  } catch (error) {
    warn(`Obsidian's list of vaults, ${file}, cannot be read: ${messageOf(error)}`);
    return [];
  }
}
