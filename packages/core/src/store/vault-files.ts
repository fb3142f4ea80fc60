import { LIMITS } from "../base/limits.ts";
import { VaultError } from "../base/vault-error.ts";
import { joinPath, toNfc } from "../path/names.ts";
import { isDoubtful, refuseDoubtful } from "../path/parse-path.ts";
import type { PathPolicy } from "../path/path-policy.ts";
import { checkTextExtension, decodeText, versionOf } from "../path/text-policy.ts";
import { notDownloaded, notFound, tooLarge } from "./read-errors.ts";
import type { FileStat, FolderEntry, Located, Locator, OmissionCause, OpenFile, StoreReader } from "./store-reader.ts";

export interface FoundFile extends Located {
  readonly stat: FileStat;
}

export interface FileBytes extends FoundFile {
  readonly bytes: Uint8Array;
  readonly version: string;
}

export interface FileText extends FoundFile {
  /** Exact, with any BOM. */
  readonly text: string;
  readonly version: string;
}

/** Existing paths that a caller may have meant. */
export type Suggester = (path: string, wanted: "file" | "folder") => Promise<string[]>;

/** Reads the real bytes of single files, under the path and text policy. Takes paths as callers give them. */
export class VaultFiles {
  readonly #store: StoreReader;
  readonly #policy: PathPolicy;
  readonly #suggest: Suggester;

  constructor(store: StoreReader, policy: PathPolicy, suggest: Suggester) {
    this.#store = store;
    this.#policy = policy;
    this.#suggest = suggest;
  }

  /**
   * Finds a file or folder by its composed or decomposed spelling, or any other that the store answers to. Its `stat` is
   * undefined when nothing is there. The policy is asked about both the caller's spelling and the store's.
   */
  async locate(input: string): Promise<Located> {
    const given = this.#policy.checkRead(input);
    if (isDoubtful(given)) await this.#checkListed(given);
    const located = await this.#find(given);
    this.#policy.checkStored(located.path, located.stat?.isFolder ?? true);
    return located;
  }

  /** Refuses a doubtful path unless each name that makes it so is in its folder's listing. */
  async #checkListed(path: string): Promise<void> {
    let folder = "";
    for (const name of path.split("/")) {
      if (isDoubtful(folder === "" ? `${name}/` : `/${name}`)) {
        const entries = await this.#store.list((await this.#find(folder)).path);
        if (!entries.some((entry) => toNfc(entry.name) === toNfc(name))) refuseDoubtful(path);
      }
      folder = joinPath(folder, name);
    }
  }

  async #find(given: string): Promise<Located> {
    const locate = locatorOf(this.#store);
    const { path, stat } = await locate(given);
    if (stat || /^[\0-\x7f]*$/.test(path)) return { path, stat };
    let respelled = "";
    for (const segment of path.split("/")) respelled = joinPath(respelled, await this.#spellingIn(respelled, segment));
    return locate(respelled);
  }

  async findFile(input: string): Promise<FoundFile> {
    const { path, stat } = await this.locate(input);
    if (!stat) throw notFound(path, await this.#suggest(path, "file"));
    if (stat.isFolder || input.endsWith("/")) {
      const fault = stat.isFolder ? "is a folder. Name a file in it." : "is a file. Leave out the trailing slash.";
      throw new VaultError("vault_path.invalid", `"${path}" ${fault}`, { path });
    }
    return { path, stat };
  }

  /** The folder's path as the store spells it. */
  async findFolder(input: string): Promise<string> {
    const { path, stat } = await this.locate(input);
    if (!stat) throw notFound(path, await this.#suggest(path, "folder"));
    if (!stat.isFolder) throw new VaultError("vault_path.invalid", `"${path}" is a file. Name a folder.`, { path });
    return path;
  }

  /** The unprotected entries of a folder that {@link findFolder} gave. */
  async list(folder: string, onOmitted?: (path: string, cause: OmissionCause) => void): Promise<FolderEntry[]> {
    const entries = await this.#store.list(folder, (name, cause) => {
      if (!this.#policy.isProtected(joinPath(folder, name), true)) onOmitted?.(joinPath(folder, name), cause);
    });
    return entries.filter(({ name, stat }) => !this.#policy.isProtected(joinPath(folder, name), stat.isFolder));
  }

  async readBytes(input: string, maxBytes: number): Promise<FileBytes> {
    const file = await this.findFile(input);
    const bytes = await readWithin(this.#store, file, maxBytes);
    return { ...file, bytes, version: await versionOf(bytes) };
  }

  async readText(input: string, maxBytes = LIMITS.textBytes.value): Promise<FileText> {
    const file = await this.findFile(input);
    checkTextExtension(file.path);
    const bytes = await readWithin(this.#store, file, Math.min(maxBytes, LIMITS.raisedTextBytes.value));
    return { ...file, text: decodeText(file.path, bytes), version: await versionOf(bytes) };
  }

  /** As {@link readText}, but a missing file is undefined. */
  async readTextIfPresent(input: string, maxBytes?: number): Promise<FileText | undefined> {
    return (await this.locate(input)).stat && this.readText(input, maxBytes);
  }

  /** For streaming. The caller closes the file. */
  async open(input: string): Promise<OpenFile> {
    const { path, stat } = await this.findFile(input);
    if (stat.evicted) throw notDownloaded(path);
    return this.#store.open(path);
  }

  async #spellingIn(folder: string, segment: string): Promise<string> {
    if (await this.#store.stat(joinPath(folder, segment))) return segment;
    const composed = toNfc(segment);
    const twins = (await this.#store.list(folder)).filter(({ name }) => toNfc(name) === composed);
    if (twins.length <= 1) return twins[0]?.name ?? segment;
    const message = `Several names in "${folder}" are spellings of "${segment}". Copy the exact one from a listing.`;
    throw new VaultError("vault_path.invalid", message);
  }
}

export const locatorOf = (store: StoreReader): Locator =>
  store.openLocator?.() ?? (async (path) => ({ path, stat: await store.stat(path) }));

/** Reads a file that stat has described, unless it is evicted or too large. */
export async function readWithin(store: StoreReader, { path, stat }: FoundFile, maxBytes: number): Promise<Uint8Array> {
  if (stat.evicted) throw notDownloaded(path);
  if (stat.size > maxBytes) throw tooLarge(path, stat.size, maxBytes);
  const bytes = await store.read(path, stat);
  if (bytes.length > maxBytes) throw tooLarge(path, bytes.length, maxBytes);
  return bytes;
}
