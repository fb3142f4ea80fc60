import { type Call, Pacer } from "../base/call.ts";
import { LIMITS } from "../base/limits.ts";
import { byCodeUnit, firstIndexWhere, itemAt, withChanges } from "../base/sorted.ts";
import { expectVaultError, VaultError } from "../base/vault-error.ts";
import { folderOf, isWithin, joinPath } from "../path/names.ts";
import type { PathPolicy } from "../path/path-policy.ts";
import type { FileStat, FolderEntry, StoreReader, StoreWatcher } from "../store/store-reader.ts";
import type { FoundFile } from "../store/vault-files.ts";
import { CatalogFile, type TextSource } from "./catalog-file.ts";
import { KnownFiles } from "./known-files.ts";
import { type Omission, unlisted, unscanned } from "./omission.ts";
import type { Problem, Snapshot } from "./snapshot.ts";
import type { SharedSweep } from "./sweep-sharer.ts";

/** One pass that brings a snapshot up to date. Files that have not changed keep their identity, and so their facts. */
export class Refresh {
  readonly changes = new Map<string, CatalogFile | undefined>();
  readonly #source: TextSource;
  readonly #store: StoreReader;
  readonly #policy: PathPolicy;
  readonly #watcher: StoreWatcher | undefined;
  readonly #before: Snapshot;
  readonly #pacer: Pacer;
  readonly #goneFolders = new Set<string>();
  readonly #foundFolders = new Set<string>();
  #unreadable: readonly Problem[];
  /** The omissions that this pass found, and with nothing, those that it cleared. */
  readonly #omissions = new Map<string, Omission | undefined>();

  constructor(source: TextSource, policy: PathPolicy, watcher: StoreWatcher | undefined, before: Snapshot, call: Call) {
    this.#source = source;
    this.#store = source.store;
    this.#policy = policy;
    this.#watcher = watcher;
    this.#before = before;
    this.#pacer = new Pacer(call);
    this.#unreadable = before.unreadableFolders;
  }

  /** Looks again at the paths that a watcher reported, and at those that it cannot vouch for. */
  async revisit(touched: ReadonlySet<string>, unwatchable: ReadonlySet<string>): Promise<void> {
    // This also refuses a swapped root when nothing was touched.
    await this.#store.stat("");
    const relisted = new Set<string>();
    for (const path of [...touched, ...unwatchable]) {
      if (this.#policy.isProtected(path, true)) continue;
      if (this.#pacer.due) await this.#pacer.pause();
      if (!this.#policy.isReached(folderOf(path))) continue;
      if (itemAt(this.#before.omissions, path)) this.#omissions.set(path, undefined);
      const found = await this.#look(path);
      const stat = found === "symlink" ? undefined : found;
      // A name that is not UTF-8 is reported with U+FFFD in it, under which nothing is found.
      if (found === "symlink" || (!stat && path.includes("\uFFFD"))) relisted.add(folderOf(path));
      if (stat?.isFolder || this.#foldersWithin(path).length > 0) await this.sweep(path);
      if (stat && !stat.isFolder && !this.#policy.isProtected(path)) await this.#take(path, stat, touched.has(path));
      else if (this.#before.get(path)) this.changes.set(path, undefined);
    }
    for (const folder of relisted) await this.#list(folder).catch(expectVaultError);
  }

  /** Compares a whole subtree with the store. */
  async sweep(top: string, shared?: SharedSweep): Promise<void> {
    for (const folder of this.#foldersWithin(top)) this.#goneFolders.add(folder);
    this.#unreadable = this.#unreadable.filter(({ path }) => !isWithin(path, top));
    const known = new KnownFiles(this.#before.select({ directory: top, recursive: true }));
    const found = top === "" || (this.#policy.isReached(folderOf(top)) && (await this.#look(top)));
    const exists = typeof found === "object" ? found.isFolder : found === true;
    for (const { path } of this.#before.omissions) {
      if (isWithin(path, top) && (path !== top || exists)) this.#omissions.set(path, undefined);
    }
    const setAside = await this.#walk(exists ? [top] : [], known, shared?.folders);
    const unchanged = setAside.length > 0 ? await shared?.unchanged : undefined;
    for (const folder of setAside) if (unchanged?.has(folder)) known.markAllIn(folder);
    await this.#walk(
      setAside.filter((folder) => !unchanged?.has(folder)),
      known,
    );
    for (const { path } of known.unseen()) this.changes.set(path, undefined);
  }

  /** Compares these folders and all below them, but for those that another thread checks, which it returns. */
  async #walk(pending: string[], known: KnownFiles, shared?: ReadonlySet<string>): Promise<string[]> {
    const setAside: string[] = [];
    for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
      if (folder !== "") this.#foundFolders.add(folder);
      if (shared?.has(folder)) {
        setAside.push(folder);
        continue;
      }
      const doubtful = this.#compare(folder, await this.#enter(folder), known, pending);
      for (const { path, stat } of doubtful) await this.#take(path, stat, false);
      if (this.#pacer.due) await this.#pacer.pause();
      checkFileCount(known.listed);
    }
    return setAside;
  }

  /** Takes in a folder's new files, adds its subfolders to `pending`, and returns the known files that may have changed. */
  #compare(folder: string, entries: readonly FolderEntry[], known: KnownFiles, pending: string[]): FoundFile[] {
    const doubtful: FoundFile[] = [];
    const prefix = folder === "" ? "" : `${folder}/`;
    for (const { name, stat } of entries) {
      const file = stat.isFolder ? undefined : known.find(prefix, name);
      const path = file?.path ?? prefix + name;
      if (this.#policy.isProtected(path, stat.isFolder)) continue;
      if (stat.isFolder) pending.push(path);
      else {
        known.markListed(file);
        if (!file) this.changes.set(path, new CatalogFile(this.#source, path, stat));
        else if (!file.isSurelyCurrent(stat)) doubtful.push({ path, stat });
      }
    }
    return doubtful;
  }

  finish(): Snapshot {
    const before = this.#before;
    const gone = [...this.#goneFolders].filter((folder) => !this.#foundFolders.has(folder));
    const added = [...this.#foundFolders].filter((folder) => !this.#goneFolders.has(folder));
    for (const folder of gone) this.#watcher?.remove(folder);
    const sameFolders = gone.length + added.length === 0;
    const unreadableAsBefore = this.#unreadable.length + before.unreadableFolders.length === 0;
    const omitted = [...this.#omissions].filter(
      ([path, now]) => itemAt(before.omissions, path)?.reason !== now?.reason,
    );
    if (this.changes.size + omitted.length === 0 && sameFolders && unreadableAsBefore) return before;
    const kept = (folder: string) => !this.#goneFolders.has(folder) || this.#foundFolders.has(folder);
    const folders = sameFolders ? before.folders : [...before.folders.filter(kept), ...added].sort(byCodeUnit);
    const after = before.with(this.changes, folders, this.#unreadable, withChanges(before.omissions, new Map(omitted)));
    checkFileCount(after.files.length);
    return after;
  }

  /** The watch comes before the listing, so that nothing can happen unseen between them. */
  async #enter(folder: string): Promise<FolderEntry[]> {
    if (!this.#policy.isScanned(folder)) {
      this.#omissions.set(folder, unscanned(folder));
      return [];
    }
    this.#watcher?.add(folder);
    try {
      return await this.#list(folder);
    } catch (error) {
      if (folder === "") throw error;
      const { code, message } = expectVaultError(error);
      if (code !== "vault_path.symlink") this.#unreadable = [...this.#unreadable, { path: folder, reason: message }];
      return [];
    }
  }

  #list(folder: string): Promise<FolderEntry[]> {
    return this.#store.list(folder, (name, cause) => {
      const path = joinPath(folder, name);
      if (!this.#policy.isProtected(path, true)) this.#omissions.set(path, unlisted(path, cause));
    });
  }

  async #take(path: string, stat: FileStat, touched: boolean): Promise<void> {
    const known = this.#before.get(path);
    if (!touched && (await known?.isCurrent(stat))) return;
    this.changes.set(path, new CatalogFile(this.#source, path, stat));
  }

  #foldersWithin(top: string): readonly string[] {
    const { folders } = this.#before;
    if (top === "") return folders;
    const start = firstIndexWhere(folders, (folder) => folder >= top);
    const end = firstIndexWhere(folders, (folder) => folder > top && !folder.startsWith(top));
    return folders.slice(start, end).filter((folder) => isWithin(folder, top));
  }

  /** Nothing for a path in a folder that has become unreadable. "symlink" is for one at any level. */
  async #look(path: string): Promise<FileStat | "symlink" | undefined> {
    try {
      return await this.#store.stat(path);
    } catch (error) {
      const { code } = expectVaultError(error);
      if (code === "vault_read.io_error") throw error;
      return code === "vault_path.symlink" ? "symlink" : undefined;
    }
  }
}

function checkFileCount(count: number): void {
  if (count <= LIMITS.files.value) return;
  const message = `The vault holds more than ${LIMITS.files.value} files. Hide its large folders, or open a smaller one.`;
  throw new VaultError("vault_read.too_many_files", message);
}
