import { folderOf, nameOf } from "../path/names.ts";
import { encodeText } from "../path/text-policy.ts";
import { notFound } from "./read-errors.ts";
import type { FileStat, FolderEntry, OpenFile, StoreReader } from "./store-reader.ts";

interface MemoryEntry {
  readonly stat: FileStat;
  readonly bytes: Uint8Array;
}

class MemoryStore implements StoreReader {
  readonly #entries = new Map<string, MemoryEntry>();
  readonly #children = new Map<string, Set<string>>();
  #nextIdentity = 1;

  constructor(files: Readonly<Record<string, string | Uint8Array>>) {
    this.#put("", undefined);
    for (const [path, content] of Object.entries(files)) {
      if (path.endsWith("/")) this.#put(path.slice(0, -1), undefined);
      else this.#put(path, typeof content === "string" ? encodeText(content) : content);
    }
  }

  async stat(path: string): Promise<FileStat | undefined> {
    return this.#entries.get(path)?.stat;
  }

  async list(folder: string): Promise<FolderEntry[]> {
    return [...(this.#children.get(folder) ?? [])].map((path) => ({ name: nameOf(path), stat: this.#get(path).stat }));
  }

  async read(path: string): Promise<Uint8Array> {
    return this.#get(path).bytes;
  }

  async open(path: string): Promise<OpenFile> {
    const { stat, bytes } = this.#get(path);
    return { stat, read: async (position, length) => bytes.slice(position, position + length), close: async () => {} };
  }

  #get(path: string): MemoryEntry {
    const entry = this.#entries.get(path);
    if (!entry) throw notFound(path);
    return entry;
  }

  /** No bytes make a folder. */
  #put(path: string, bytes: Uint8Array | undefined): void {
    if (path !== "") {
      if (!this.#entries.has(folderOf(path))) this.#put(folderOf(path), undefined);
      this.#children.get(folderOf(path))?.add(path);
    }
    if (!bytes && !this.#children.has(path)) this.#children.set(path, new Set());
    const now = Date.now();
    const stat = {
      isFolder: !bytes,
      size: bytes?.length ?? 0,
      created: now,
      modified: now,
      changed: now,
      identity: this.#nextIdentity++,
      hardLinks: 1,
      evicted: false,
    };
    this.#entries.set(path, { stat, bytes: bytes ?? new Uint8Array() });
  }
}

/** A store that holds these files in memory. A path that ends in `/` is a folder. */
export function createMemoryStore(files: Readonly<Record<string, string | Uint8Array>> = {}): StoreReader {
  return new MemoryStore(files);
}
