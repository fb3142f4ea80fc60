import { foldersAbove, foldPath } from "../path/names.ts";
import type { Access } from "../store/store-writer.ts";
import type { Plan, PlannedFile, PlannedFolder } from "./plan.ts";
import { scratchPath } from "./scratch-files.ts";

/**
 * One write to the store, as the journal records it. Each leaves a scratch file as proof that it was done, or follows one
 * that does. The fields `witness` and `backup` of a creation or move are missing from older journals.
 */
export type Action =
  | {
      readonly do: "create";
      readonly path: string;
      readonly staged: string;
      readonly version?: string;
      /** Exists once the action is done. */
      readonly witness?: string;
      /** For a file that is both moved and edited: the scratch name that another action gives to the old file. */
      readonly backup?: string;
      readonly base?: string;
    }
  /** It is done, or being written in place, once `backup`, the old file or its copy, exists and `staged` does not. */
  | {
      readonly do: "replace";
      readonly path: string;
      readonly staged: string;
      readonly backup: string;
      readonly base?: string;
      readonly version?: string;
    }
  | {
      readonly do: "move";
      readonly path: string;
      readonly to: string;
      readonly version?: string;
      /** Exists once the action is done. A move to a scratch name needs none, since no one else makes such a name. */
      readonly witness?: string;
    }
  | { readonly do: "makeFolder" | "removeFolder"; readonly path: string; readonly mode?: number }
  /** Makes an empty file, as proof that the earlier actions are done and the next has begun. */
  | { readonly do: "mark"; readonly path: string };

export type ActionOf<Kind extends Action["do"]> = Action & { readonly do: Kind };

export interface EditedBytes {
  readonly before: Uint8Array;
  readonly bytes: Uint8Array;
}

/** The old and new bytes of each edited file, by its new path. */
export type Edits = ReadonlyMap<string, EditedBytes>;

export interface StagedFile {
  readonly path: string;
  /** The path that it is to have. */
  readonly target: string;
  readonly bytes: Uint8Array;
  readonly access: Access;
}

/** A plan in the order in which a store can carry it out. */
export interface Schedule {
  /** New bytes, all written under scratch names before the first action. */
  readonly staged: readonly StagedFile[];
  readonly actions: readonly Action[];
  /** Every scratch name. None is needed once the change stands. */
  readonly scratch: readonly string[];
  readonly edits: Edits;
}

/** A file arrives before its old name goes, unless another file or folder needs that name, as in a swap. */
export function planSchedule(plan: Plan, changeId: string): Schedule {
  const files = plan.snapshot ? [] : plan.files;
  const scratch: string[] = [];
  const staged: StagedFile[] = [];
  const edits = new Map<string, EditedBytes>();
  const vacating: Action[] = [];
  const arriving: Action[] = plan.madeFolders.map((folder) => ({ do: "makeFolder", ...folder }));
  const leaving: Action[] = [];
  const passing = new Set([...plan.madeFolders, ...plan.removedFolders].map(({ path }) => path));
  const isWanted = wantedPaths(files, plan.madeFolders);

  /** A new scratch name in the nearest folder that the change neither makes nor removes: mostly the file's own. */
  const scratchNear = (path: string): string => {
    const folder = foldersAbove(path).findLast((above) => !passing.has(above)) ?? "";
    scratch.push(scratchPath(folder, changeId, scratch.length));
    return scratch.at(-1) as string;
  };

  for (const { from, to, base, version, before, bytes, mode } of files) {
    let source = from;
    const onlyMoves = to !== undefined && !bytes;
    if (from !== undefined && from !== to && (!onlyMoves || isWanted(from))) {
      source = scratchNear(from);
      (isWanted(from) ? vacating : leaving).push({ do: "move", path: from, to: source, version: base });
    }
    if (to === undefined) continue;
    if (bytes) {
      const path = scratchNear(to);
      staged.push({ path, target: to, bytes, access: { mode, ownerOf: from } });
      if (before) edits.set(to, { before, bytes });
      const arrival = { path: to, staged: path, base, version };
      if (from === to) arriving.push({ do: "replace", ...arrival, backup: scratchNear(to) });
      else arriving.push({ do: "create", ...arrival, backup: source, witness: scratchNear(to) });
    } else if (source !== undefined) arriving.push({ do: "move", path: source, to, version, witness: scratchNear(to) });
  }
  for (const folder of plan.removedFolders.toReversed()) {
    (isWanted(folder.path) ? vacating : leaving).push({ do: "removeFolder", ...folder });
  }
  if (vacating[0]) vacating.push({ do: "mark", path: scratchNear(vacating[0].path) });
  const actions = [...vacating, ...arriving, ...leaving];
  // An action on a folder leaves no proof of its own.
  if (actions[0]?.do.endsWith("Folder")) actions.unshift({ do: "mark", path: scratchNear(actions[0].path) });
  return { staged, actions, scratch, edits };
}

/** Whether something arrives at a path or above it, in any spelling, since a filesystem may ignore case. */
function wantedPaths(files: readonly PlannedFile[], folders: readonly PlannedFolder[]): (path: string) => boolean {
  const wanted = new Set(folders.map(({ path }) => foldPath(path)));
  for (const { from, to } of files) if (to !== undefined && to !== from) wanted.add(foldPath(to));
  return (path) => [path, ...foldersAbove(path)].some((part) => wanted.has(foldPath(part)));
}
