import type { Call } from "../base/call.ts";
import { byCodeUnit } from "../base/sorted.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { CatalogFile } from "../catalog/catalog-file.ts";
import type { Snapshot } from "../catalog/snapshot.ts";
import { TextCache } from "../catalog/text-cache.ts";
import { folderOf } from "../path/names.ts";
import type { PathPolicy } from "../path/path-policy.ts";
import type { FileStat, StoreReader } from "../store/store-reader.ts";

/** The snapshots of a draft: one sweep of the vault, and from then on only what the draft itself changes. */
export class DraftSnapshots {
  readonly #catalog: Catalog;
  readonly #policy: PathPolicy;
  readonly #pending = new Map<string, FileStat | undefined>();
  /** Nothing is let go, since a later step may rewrite or move the file that a text was read from. */
  readonly #texts = new TextCache(Number.POSITIVE_INFINITY);
  readonly #scanned = new Map<object, string>();
  #swept: Snapshot | undefined;
  #current: Snapshot | undefined;

  constructor(catalog: Catalog, policy: PathPolicy) {
    this.#catalog = catalog;
    this.#policy = policy;
  }

  record(path: string, stat: FileStat | undefined): void {
    this.#pending.set(path, stat);
  }

  recordScanned(file: object, text: string): void {
    this.#scanned.set(file, text);
  }

  /** The text that a scan has given a step for this file of the vault. */
  scannedText(path: string): string | undefined {
    const file = this.#swept?.get(path);
    return file && this.#scanned.get(file);
  }

  async take(overlay: StoreReader, call: Call): Promise<Snapshot> {
    this.#swept ??= await this.#catalog.sweep(call);
    this.#current ??= this.#swept;
    if (this.#pending.size === 0) return this.#current;
    const files = new Map<string, CatalogFile | undefined>();
    const folders = new Set(this.#current.folders);
    let sameFolders = true;
    for (const [path, stat] of this.#pending) {
      if (!this.#isCatalogued(path)) continue;
      files.set(
        path,
        stat && !stat.isFolder ? new CatalogFile({ store: overlay, texts: this.#texts }, path, stat) : undefined,
      );
      if (folders.has(path) === Boolean(stat?.isFolder)) continue;
      sameFolders = false;
      if (!folders.delete(path)) folders.add(path);
    }
    this.#pending.clear();
    this.#current = this.#current.with(files, sameFolders ? this.#current.folders : [...folders].sort(byCodeUnit));
    return this.#current;
  }

  #isCatalogued(path: string): boolean {
    return !this.#policy.isProtected(path) && this.#policy.isReached(folderOf(path));
  }
}
