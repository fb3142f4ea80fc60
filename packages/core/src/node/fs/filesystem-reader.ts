import fs, { type Stats } from "node:fs";
import { LIMITS } from "../../base/limits.ts";
import { folderOf, joinPath, nameOf } from "../../path/names.ts";
import { notDownloaded, notFound, tooLarge } from "../../store/read-errors.ts";
import type {
  FileStat,
  FolderEntry,
  Located,
  Locator,
  OmissionCause,
  OpenFile,
  StoreReader,
  StoreWatcher,
  WriteChecks,
} from "../../store/store-reader.ts";
import { DiskSpelling, type Listings } from "../platform/disk-spelling.ts";
import { fstatWithId, lstatWithId } from "../platform/file-ids.ts";
import { isDataless, nameBehindStub, stubOf } from "../platform/icloud.ts";
import { forbiddenName, isForbiddenName, retryWhileHeld } from "../platform/windows.ts";
import { canWatchExactly, FolderWatcher } from "../watch/folder-watcher.ts";
import { readFailure } from "./system-errors.ts";
import type { VaultRoot } from "./vault-root.ts";
import { writeChecksOf } from "./write-access.ts";

export interface FilesystemOptions {
  /** `sweep` compares every file's stat on each query, even where watching would be exact. */
  readonly freshness?: "auto" | "sweep";
  /**
   * Takes a file with a size but no blocks to be evicted to the cloud, and lists no dataless folder. On by default on
   * macOS only. An iCloud stub counts as its evicted file everywhere, unless this is `false`.
   */
  readonly skipEvicted?: boolean;
}

// Without O_NONBLOCK, a named pipe that took a file's place would hang the process. Windows has neither flag.
const READ_FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;

/** Uses synchronous calls, which read a vault six times as fast as promises do. Its callers yield between slices. */
export class FilesystemReader implements StoreReader {
  readonly watch?: () => StoreWatcher;
  readonly root: VaultRoot;
  readonly writeChecks: Required<WriteChecks>;
  readonly skipEvicted: boolean;
  readonly #seesStubs: boolean;
  readonly #spelling: DiskSpelling;

  constructor(root: VaultRoot, { freshness, skipEvicted }: FilesystemOptions = {}) {
    this.root = root;
    this.writeChecks = writeChecksOf(root);
    this.skipEvicted = skipEvicted ?? root.platform === "darwin";
    this.#seesStubs = skipEvicted !== false;
    this.#spelling = new DiskSpelling(root.platform);
    if (freshness !== "sweep" && canWatchExactly(root.directory)) this.watch = () => new FolderWatcher(root);
  }

  async stat(path: string, seen?: FileStat): Promise<FileStat | undefined> {
    const again = seen && this.#describe(this.root.lstatEntry(path));
    return again && again.identity === seen.identity ? again : this.#locate(path).stat;
  }

  openLocator(): Locator {
    const listings: Listings = new Map();
    return async (path) => this.#locate(path, listings);
  }

  ancestry(): { folderId: string; path: string }[] {
    return this.root.ancestry();
  }

  async checkCreatable(path: string): Promise<void> {
    if (this.root.platform === "win32" && isForbiddenName(path)) throw forbiddenName(path);
  }

  async list(folder: string, onOmitted?: (name: string, cause: OmissionCause) => void): Promise<FolderEntry[]> {
    const { stats } = this.#walk(folder);
    if (!stats?.isDirectory()) return [];
    this.#checkDownloaded(folder, stats);
    try {
      const entries: FolderEntry[] = [];
      const directory = this.root.absolute(folder);
      for (const name of fs.readdirSync(directory)) {
        const stats = lstatWithId(`${directory}/${name}`);
        const stat = this.#describe(stats);
        if (stat) entries.push(this.#behindStub(directory, name, stat) ?? { name, stat });
        else if (stats?.isSymbolicLink()) onOmitted?.(name, "symlink");
        // Node lists bytes that are not UTF-8 as U+FFFD, and then finds nothing under that name.
        else if (!stats && name.includes("\uFFFD")) onOmitted?.(name, "name");
      }
      return entries;
    } catch (error) {
      const failure = readFailure(folder, error);
      if (failure.code === "vault_read.not_found") return [];
      throw failure;
    }
  }

  async read(path: string, seen: FileStat): Promise<Uint8Array> {
    try {
      const bytes = retryWhileHeld(this.root.platform, "read", () => this.#readNow(path, seen));
      return bytes instanceof Promise ? await bytes : bytes;
    } catch (error) {
      throw readFailure(path, error);
    }
  }

  async open(path: string): Promise<OpenFile> {
    const fail = (error: unknown) => Promise.reject(readFailure(path, error));
    const opening = retryWhileHeld(this.root.platform, "read", () =>
      fs.promises.open(this.root.absolute(path), READ_FLAGS),
    );
    const handle = await Promise.resolve(opening).catch(fail);
    try {
      const stat = this.#checkOpened(path, fstatWithId(handle.fd));
      const read = async (position: number, length: number) => {
        const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position).catch(fail);
        return buffer.subarray(0, bytesRead);
      };
      return { stat, read, close: () => handle.close() };
    } catch (error) {
      await handle.close();
      return fail(error);
    }
  }

  #readNow(path: string, seen: FileStat): Uint8Array {
    const descriptor = fs.openSync(this.root.absolute(path), READ_FLAGS);
    try {
      const { size } = this.#checkOpened(path, fstatWithId(descriptor), seen);
      const most = Math.max(seen.size, LIMITS.raisedTextBytes.value);
      if (size > most) throw tooLarge(path, size, most);
      const bytes = Buffer.allocUnsafe(size);
      for (let filled = 0; filled < size; ) {
        const count = fs.readSync(descriptor, bytes, filled, size - filled, filled);
        if (count === 0) return bytes.subarray(0, filled);
        filled += count;
      }
      return bytes;
    } finally {
      fs.closeSync(descriptor);
    }
  }

  #locate(given: string, listings?: Listings): Located {
    const { path, stats } = this.#walk(given, listings);
    const stub = stats ? undefined : this.#findStub(path, listings);
    return stub ?? { path, stat: this.#describe(stats) };
  }

  /** As `VaultRoot.lstat`, but it enters no dataless folder. Given `listings`, it also finds each name's spelling. */
  #walk(given: string, listings?: Listings): { path: string; stats: Stats | undefined } {
    let path = "";
    let stats = this.root.lstat("");
    for (let start = 0; start < given.length; ) {
      if (!stats?.isDirectory()) return { path: joinPath(path, given.slice(start)), stats: undefined };
      const slash = given.indexOf("/", start);
      const name = slash < 0 ? given.slice(start) : given.slice(start, slash);
      start += name.length + 1;
      const [folder, folderStats]: [string, Stats] = [path, stats];
      this.#checkDownloaded(folder, folderStats);
      path = joinPath(folder, name);
      stats = this.root.lstatEntry(path);
      if (!listings || !stats) continue;
      const listed = this.#listedName(folder, folderStats, name, listings);
      if (listed === name) continue;
      path = joinPath(folder, listed ?? name);
      stats = this.root.lstatEntry(path);
    }
    return { path, stats };
  }

  #listedName(folder: string, stats: Stats, name: string, listings: Listings): string | undefined {
    try {
      return this.#spelling.listedName(this.root.absolute(folder), stats, name, listings);
    } catch (error) {
      throw readFailure(joinPath(folder, name), error);
    }
  }

  #checkDownloaded(folder: string, stats: Stats): void {
    if (this.skipEvicted && isDataless(stats)) throw notDownloaded(folder);
  }

  #findStub(missing: string, listings?: Listings): Located | undefined {
    // Unlike lstat, this takes a name that the stub's suffix has made too long.
    if (!this.#seesStubs || !fs.existsSync(this.root.absolute(stubOf(missing)))) return undefined;
    const { path, stats } = this.#walk(stubOf(missing), listings);
    const [stat, name] = [this.#describe(stats), nameBehindStub(nameOf(path))];
    return stat?.isFolder === false && name ? { path: joinPath(folderOf(path), name), stat: asStub(stat) } : undefined;
  }

  /** The entry that a stub stands for. A stub beside its file, as during a download, stays an ordinary dot-file. */
  #behindStub(directory: string, listed: string, stat: FileStat): FolderEntry | undefined {
    const name = this.#seesStubs && !stat.isFolder ? nameBehindStub(listed) : undefined;
    return name && !lstatWithId(`${directory}/${name}`) ? { name, stat: asStub(stat) } : undefined;
  }

  /**
   * O_NOFOLLOW refuses a symlink only in the last segment. If the opened file is not the one that `stat` saw, a folder
   * above it may have become a symlink since, so the whole path is checked again.
   */
  #checkOpened(path: string, opened: Stats, seen?: FileStat): FileStat {
    const stat = this.#describe(opened);
    if (stat?.identity !== seen?.identity) this.root.lstat(path);
    if (!stat || stat.isFolder) throw notFound(path);
    if (stat.evicted) throw notDownloaded(path);
    return stat;
  }

  #describe(stats: Stats | undefined): FileStat | undefined {
    if (!stats) return undefined;
    const isFolder = stats.isDirectory();
    if (!isFolder && !stats.isFile()) return undefined;
    return {
      isFolder,
      size: stats.size,
      created: stats.birthtimeMs || stats.ctimeMs,
      modified: stats.mtimeMs,
      changed: stats.ctimeMs,
      identity: stats.ino,
      hardLinks: stats.nlink,
      mode: stats.mode & 0o7777,
      evicted: this.skipEvicted && isDataless(stats),
    };
  }
}

const asStub = (stat: FileStat): FileStat => ({ ...stat, size: 0, evicted: true, isStub: true });
