import { LIMITS } from "../base/limits.ts";
import { expectVaultError, type VaultError } from "../base/vault-error.ts";
import { type FileKind, kindOf } from "../path/names.ts";
import { checkTextExtension, decodeText } from "../path/text-policy.ts";
import { notFound } from "../store/read-errors.ts";
import type { FileStat, StoreReader } from "../store/store-reader.ts";
import { readWithin } from "../store/vault-files.ts";
import type { TextCache } from "./text-cache.ts";

/** Where catalog files get their text. */
export interface TextSource {
  readonly store: StoreReader;
  readonly texts: TextCache;
}

export interface ReadText {
  readonly text: string;
  /** Present when the file has changed since facts were derived from it, so that they do not fit this text. */
  readonly newerStat?: FileStat;
}

/** What tells one version of a file from the next. */
export type Stamp = Pick<FileStat, "identity" | "size" | "modified" | "changed">;

/** Two writes this close together can leave the same timestamps. FAT and some network shares count in 2 s steps. */
const GRANULARITY_MS = { fine: 50, coarse: 2_100 };

/**
 * The time until which another write could leave this stamp as it is. Where a filesystem or a host's store keeps no
 * change time, the modification time tells, unless it lies so far after `now` that it cannot be the time of a write.
 */
function doubtfulUntil({ changed, modified }: Stamp, now: number): number {
  const written = modified > changed && modified <= now + GRANULARITY_MS.coarse ? modified : changed;
  return written + (written % 10 === 0 ? GRANULARITY_MS.coarse : GRANULARITY_MS.fine);
}

const SETTLED = Number.POSITIVE_INFINITY;

/** One version of a file in the catalog. A changed file gets a new one. */
export class CatalogFile {
  readonly path: string;
  readonly stat: FileStat;
  readonly kind: FileKind;
  /** What the registry has derived from this version, which thus goes when the file does. Nothing else touches it. */
  derived: unknown;
  readonly #source: TextSource;
  #pathHash: number | undefined;
  /** The latest time at which the file was seen to hold the text of its first read. Undefined before that read. */
  #readAt: number | undefined;

  constructor(source: TextSource, path: string, stat: FileStat) {
    this.#source = source;
    this.path = path;
    this.stat = stat;
    this.kind = kindOf(path);
  }

  /** FNV-1a, cut to a small integer. Beside a stamp, it stands for the path in the cache. */
  get pathHash(): number {
    if (this.#pathHash === undefined) {
      let hash = 0x811c9dc5;
      for (let at = 0; at < this.path.length; at++) hash = Math.imul(hash ^ this.path.charCodeAt(at), 0x01000193);
      this.#pathHash = hash >>> 2;
    }
    return this.#pathHash;
  }

  /** The text, if it is still in memory. */
  get cachedText(): string | undefined {
    return this.#source.texts.get(this);
  }

  /** The file's text, or the reason why it has none. A failure is not kept, since its cause may pass. */
  async readText(): Promise<ReadText | VaultError> {
    try {
      const readAt = Date.now();
      const read = this.cachedText ?? (await this.#readFromStore());
      const cached = this.cachedText;
      if (cached !== undefined) return { text: cached };
      if (this.#readAt === undefined) this.#readAt = readAt;
      else {
        const stat = await this.#source.store.stat(this.path, this.stat);
        if (!stat) return notFound(this.path);
        if (!this.isSurelyCurrent(stat)) return { text: read, newerStat: stat };
      }
      this.#source.texts.set(this, read);
      return { text: read };
    } catch (error) {
      return expectVaultError(error);
    }
  }

  /** The bytes of a file that is not text, to derive facts from; undefined if it is no longer this version. */
  async readBytes(maxBytes: number): Promise<Uint8Array | undefined> {
    const readAt = Date.now();
    const bytes = await readWithin(this.#source.store, this, maxBytes);
    const stat = await this.#source.store.stat(this.path);
    if (!stat || !this.#hasStat(stat)) return undefined;
    this.#readAt ??= readAt;
    return bytes;
  }

  /** True once the file has been read so long after its last write that any later write must change its stat. */
  get isSettled(): boolean {
    return this.#readAt !== undefined && this.#readAt > doubtfulUntil(this.stat, this.#readAt);
  }

  /** The time from which a read would be settled. */
  get settlesAt(): number {
    return doubtfulUntil(this.stat, Date.now()) + 1;
  }

  /** Whether facts from a settled read elsewhere, of a file with this stamp, fit this version. It then counts as read. */
  adopt({ identity, size, modified, changed }: Stamp): boolean {
    const { stat } = this;
    const isSame =
      stat.changed === changed && stat.modified === modified && stat.size === size && stat.identity === identity;
    if (!isSame || stat.evicted || (this.#readAt !== undefined && !this.isSettled)) return false;
    this.#readAt ??= SETTLED;
    return true;
  }

  /** True when the stat alone shows that nothing derived from this version is stale. */
  isSurelyCurrent(stat: FileStat): boolean {
    return this.#hasStat(stat) && (this.#readAt === undefined || this.isSettled);
  }

  /** Rereads a file that changed so shortly before it was read that a later change could have left the same stat. */
  async isCurrent(stat: FileStat): Promise<boolean> {
    if (this.isSurelyCurrent(stat)) return true;
    const readAt = Date.now();
    const text = this.cachedText;
    if (!this.#hasStat(stat) || text === undefined) return false;
    if ((await this.#readFromStore().catch(expectVaultError)) !== text) return false;
    this.#readAt = readAt;
    return true;
  }

  #hasStat({ identity, size, modified, changed, evicted }: FileStat): boolean {
    const known = this.stat;
    return (
      known.changed === changed &&
      known.modified === modified &&
      known.size === size &&
      known.identity === identity &&
      known.evicted === evicted
    );
  }

  async #readFromStore(): Promise<string> {
    checkTextExtension(this.path);
    return decodeText(this.path, await readWithin(this.#source.store, this, LIMITS.textBytes.value));
  }
}
