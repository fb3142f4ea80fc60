/** Times are milliseconds since the epoch. */
export interface FileStat {
  readonly isFolder: boolean;
  readonly size: number;
  readonly created: number;
  readonly modified: number;
  /** Moves on every change, also one that puts `modified` back. */
  readonly changed: number;
  /** The inode, or whatever else tells one file from its replacement. */
  readonly identity: number;
  readonly hardLinks: number;
  /** Permission bits, where the store has them. */
  readonly mode?: number;
  /** A cloud file or folder whose content is not here. Reading or listing it could block for ever. */
  readonly evicted: boolean;
  /** An evicted file of which only a marker under another name is here. Its size is unknown, and it cannot be moved. */
  readonly isStub?: boolean;
}

export interface FolderEntry {
  readonly name: string;
  readonly stat: FileStat;
}

/** Why a listing leaves an entry out: it is a symlink, or its name is not valid UTF-8. */
export type OmissionCause = "symlink" | "name";

export interface Located {
  /** As the store spells it, for as much of it as exists. */
  readonly path: string;
  readonly stat: FileStat | undefined;
}

/** As `stat`, and tells the spelling too. It may remember what folders hold, so it serves one piece of work. */
export type Locator = (path: string) => Promise<Located>;

/** A file held open, so that its bytes can be streamed even while it moves. An edit can change them meanwhile. */
export interface OpenFile {
  readonly stat: FileStat;
  /** Up to `length` bytes; none at the end of the file. */
  read(position: number, length: number): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** Tells the catalog where to look again. */
export interface StoreWatcher {
  /** Starts to watch a folder's direct entries, in place of any earlier watch of that path. */
  add(folder: string): void;
  remove(folder: string): void;
  /** The paths touched by every change made before this call and since the last, or `"unknown"`. */
  drain(): Promise<ReadonlySet<string> | "unknown">;
  close(): void;
}

/** Each fails as a write would, and writes nothing. */
export interface WriteChecks {
  /** As replacing this file. */
  checkReplaceable?(path: string): Promise<void>;
  /** As adding or removing this name, or with `from`, moving that file to it. */
  checkNameChange?(path: string, from?: string): Promise<void>;
  /** As writing this many bytes at this path, for want of space. */
  checkSpace?(path: string, bytes: number): Promise<void>;
}

/**
 * The storage port. It cannot write. Paths are relative and already parsed, and no policy is applied here. Symlinks are
 * never followed, and every failure is a `VaultError`.
 */
export interface StoreReader {
  /**
   * Undefined when nothing is there. A symlink at any level is `vault_path.symlink`. If the path still leads to the file
   * that was `seen` there, the folders above it need no check.
   */
  stat(path: string, seen?: FileStat): Promise<FileStat | undefined>;
  /** Ordinary files and folders, in any order; none for a missing folder. `onOmitted` is told of what it cannot list. */
  list(folder: string, onOmitted?: (name: string, cause: OmissionCause) => void): Promise<FolderEntry[]>;
  /** The bytes of the file that `stat` or `list` has just described as `seen`, or of its replacement. */
  read(path: string, seen: FileStat): Promise<Uint8Array>;
  open(path: string): Promise<OpenFile>;
  /** Fails as replacing this file would for want of permission. Absent from a store that is not there to be written. */
  checkReplaceable?(path: string): Promise<void>;
  /** What a writer with this process's rights would be refused. A vault that only reads warns of it in its previews. */
  readonly writeChecks?: WriteChecks;
  /** Fails as creating this path would for its last name. Absent from a store that takes any name. */
  checkCreatable?(path: string): Promise<void>;
  /** Absent from a store that finds a file only under the name that it lists. */
  openLocator?(): Locator;
  /**
   * The store's root and then each folder above it, with the root's path from there. Stores whose files overlap have a
   * `folderId` in common. Absent from a store that shares its files with no other.
   */
  ancestry?(): { readonly folderId: string; readonly path: string }[];
  /** Absent where changes cannot be watched exactly, and the catalog sweeps. */
  watch?(): StoreWatcher;
}
