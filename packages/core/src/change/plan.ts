import { byCodeUnit } from "../base/sorted.ts";
import { isWithin } from "../path/names.ts";
import type { FileStat } from "../store/store-reader.ts";

export interface Warning {
  readonly code: string;
  readonly message: string;
}

export const TRASH = ".trash";

/** What happens to one file. With only `to` it is created; with only `from` it is destroyed. */
export interface PlannedFile {
  readonly from?: string;
  readonly to?: string;
  /** The version at `from` that the plan was based on. */
  readonly base?: string;
  /** The version at `to` afterwards. */
  readonly version?: string;
  /** The old bytes. Absent for a file that only moves, and for one that could not be read. */
  readonly before?: Uint8Array;
  /** The new bytes. Absent when they stay as they are. */
  readonly bytes?: Uint8Array;
  /** Permission bits. */
  readonly mode?: number;
  /** Tells the file at `from` from others that have had that path, and outlasts a rename by another program. */
  readonly origin?: Origin;
  /** In a snapshot: a name in the path had a neighbour that differs only in case or Unicode form. */
  readonly hasTwin?: boolean;
}

type Origin = Pick<FileStat, "identity" | "created">;

export const originOf = ({ identity, created }: FileStat): Origin => ({ identity, created });

/** One file of one record in history. */
export interface RecordedVersion extends Pick<PlannedFile, "from" | "to"> {
  readonly id: string;
}

export interface PlannedFolder {
  readonly path: string;
  readonly mode?: number;
}

/** A change as plain data. Its files are one simultaneous mapping from old paths to new, so their order means nothing. */
export interface Plan {
  readonly files: readonly PlannedFile[];
  /** Parents first. */
  readonly madeFolders: readonly PlannedFolder[];
  /** Parents first. */
  readonly removedFolders: readonly PlannedFolder[];
  /** A file that is deleted for good, so that history must not keep it. */
  readonly forgotten?: string;
  /** That file's versions in history. */
  readonly forgottenVersions?: readonly RecordedVersion[];
  /** Set when the files are only saved to history, as they are. */
  readonly snapshot?: { readonly label?: string };
  /** The ids of the changes or the snapshot that it restores whole. */
  readonly restores?: readonly string[];
  readonly warnings: readonly Warning[];
}

export const isInTrash = (path: string | undefined): boolean => path !== undefined && isWithin(path, TRASH);

const isShown = (path: string | undefined): boolean => path !== undefined && !/(^|\/)\./.test(path);

/** The files as a caller sees them, by path: the trash is nowhere, and dot-files that move with their folder do not exist. */
export function visibleFiles(files: readonly PlannedFile[]): PlannedFile[] {
  const visible = files.flatMap((file): PlannedFile | [] => {
    const { from, to, before, bytes } = file;
    if (isShown(from)) return isInTrash(to) ? { ...file, to: undefined, version: undefined, bytes: undefined } : file;
    if (!isShown(to)) return [];
    return { to, version: file.version, bytes: bytes ?? before, mode: file.mode };
  });
  return visible.sort((a, b) => byCodeUnit(a.to ?? a.from ?? "", b.to ?? b.from ?? ""));
}

export const altersNothing = (plan: Plan): boolean =>
  plan.files.length + plan.madeFolders.length + plan.removedFolders.length === 0;
