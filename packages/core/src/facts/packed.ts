import { byPath } from "../base/sorted.ts";
import type { CatalogFile, Stamp } from "../catalog/catalog-file.ts";
import { encodeText } from "../path/text-policy.ts";
import type { Fact, Flaw } from "./fact.ts";
import type { Note } from "./note.ts";
import { parseErrorOf } from "./note-facts.ts";
import type { SavedForm, VaultIndex } from "./vault-index.ts";

// The form in which facts and indexes travel from a worker thread or the cache to a vault.

/** Some versions of files, for a thread to read. */
export interface PackedFiles {
  /** Joined by NUL. */
  readonly paths: string;
  /** Four numbers for each: identity, size, modified, changed. */
  readonly stamps: Float64Array;
}

export interface Packed {
  /** The versions of all the code that made it. Data with another signature is not used. */
  readonly signature: string;
  /** Five numbers for each file: the hash of its path, identity, size, modified, changed. */
  readonly files: Float64Array;
  readonly data: unknown;
}

interface FactData {
  /** JSON arrays in UTF-8. They load faster than a structured clone of many small objects, and a little at a time. */
  readonly values: readonly Uint8Array[];
  /** By the file's position. */
  readonly flaws: ReadonlyMap<number, readonly Flaw[]>;
}

/** Raise it when the form of this file's types changes. */
const FORMAT = 2;

const VALUES_IN_CHUNK = 512;
const LOOK_AHEAD = 64;

const versionsOf = ({ name, version, needs }: Fact<unknown>): string =>
  `${name} ${version} (${needs.map((need) => (need === "parser" ? need : versionsOf(need)))})`;

const factSignature = (fact: Fact<unknown>): string => `${FORMAT} ${versionsOf(fact)}`;

const indexSignature = ({ name, saved, reads }: VaultIndex<unknown, never>): string =>
  `${FORMAT} ${name} ${saved?.version} (${reads?.facts.map(versionsOf)})`;

export function packFiles(files: readonly { readonly path: string; readonly stat: Stamp }[]): PackedFiles {
  const stamps = new Float64Array(4 * files.length);
  files.forEach(({ stat }, at) => {
    stamps[4 * at] = stat.identity;
    stamps[4 * at + 1] = stat.size;
    stamps[4 * at + 2] = stat.modified;
    stamps[4 * at + 3] = stat.changed;
  });
  return { paths: files.map(({ path }) => path).join("\0"), stamps };
}

export function mapFiles<Result>(
  { paths, stamps }: PackedFiles,
  map: (path: string, stamp: Stamp) => Result,
): Result[] {
  return (paths === "" ? [] : paths.split("\0")).map((path, at) =>
    map(path, {
      identity: stamps[4 * at] as number,
      size: stamps[4 * at + 1] as number,
      modified: stamps[4 * at + 2] as number,
      changed: stamps[4 * at + 3] as number,
    }),
  );
}

/** Where packed data arrives: files in path order, and the registry's way to get the note of one. */
export interface Recipients {
  readonly files: readonly CatalogFile[];
  noteFor(file: CatalogFile): Note;
}

function packStamps(notes: readonly Note[]): Float64Array {
  const stamps = new Float64Array(5 * notes.length);
  notes.forEach(({ file, stat }, at) => {
    stamps.set([file?.pathHash ?? -1, stat.identity, stat.size, stat.modified, stat.changed], 5 * at);
  });
  return stamps;
}

/** For each packed file, the note of the same version; undefined if the file has changed, gone or is not among them. */
function matchFiles(stamps: Float64Array, { files, noteFor }: Recipients): (Note | undefined)[] {
  const notes: (Note | undefined)[] = [];
  const stamp = { identity: 0, size: 0, modified: 0, changed: 0 };
  let positions: Map<number, number> | undefined;
  for (let at = 0, next = 0; at < stamps.length; at += 5) {
    const hash = stamps[at] as number;
    // Both lists are mostly in the same order, so the next few files are tried before any lookup.
    let found: number | undefined = next;
    while (found < next + LOOK_AHEAD && files[found]?.pathHash !== hash) found++;
    if (files[found]?.pathHash !== hash) {
      positions ??= new Map(files.map((file, position) => [file.pathHash, position]));
      found = positions.get(hash);
    }
    const file = found === undefined ? undefined : files[found];
    next = found === undefined ? next : found + 1;
    stamp.identity = stamps[at + 1] as number;
    stamp.size = stamps[at + 2] as number;
    stamp.modified = stamps[at + 3] as number;
    stamp.changed = stamps[at + 4] as number;
    notes.push(file?.adopt(stamp) ? noteFor(file) : undefined);
  }
  return notes;
}

/** Whether a fact of this note can be trusted later on the strength of its stat alone. */
export const isPackable = ({ file, stat }: Note): boolean => file?.isSettled === true && file.stat === stat;

/** Leaves out a value whose note could not be parsed, since another installation's parser may manage it. */
export function packFact(fact: Fact<unknown>, notes: readonly Note[]): Packed {
  const isFinal = (note: Note) => !parseErrorOf(note, fact) && !fact.isProvisional?.(note.get(fact));
  const packed = notes.filter((note) => note.has(fact) && isPackable(note) && isFinal(note));
  const flaws = new Map<number, readonly Flaw[]>();
  packed.forEach((note, at) => {
    if (note.flawsOf(fact).length > 0) flaws.set(at, note.flawsOf(fact));
  });
  const values: Uint8Array[] = [];
  for (let start = 0; start < packed.length; start += VALUES_IN_CHUNK) {
    values.push(encodeText(JSON.stringify(packed.slice(start, start + VALUES_IN_CHUNK).map((note) => note.get(fact)))));
  }
  const data: FactData = { values, flaws };
  return { signature: factSignature(fact), files: packStamps(packed), data };
}

/** Gives the fact to every note whose file is as it was, and returns the number of values that fit none. */
export function unpackFact(fact: Fact<unknown>, { signature, files, data }: Packed, recipients: Recipients): number {
  if (signature !== factSignature(fact)) return 0;
  const { values, flaws } = data as FactData;
  const notes = matchFiles(files, recipients);
  const decoder = new TextDecoder();
  let stale = 0;
  let at = 0;
  for (const chunk of values) {
    for (const value of JSON.parse(decoder.decode(chunk)) as unknown[]) {
      const note = notes[at];
      if (!note) stale++;
      else if (!note.has(fact)) note.keep(fact, value, flaws.get(at));
      at++;
    }
  }
  return stale;
}

/** The value must hold only notes that are {@link isPackable}. */
export function packIndex<Value>(index: SavedIndex<Value>, value: Value): Packed {
  const { notes, data } = index.saved.pack(value);
  return { signature: indexSignature(index), files: packStamps(notes), data };
}

/** The index of those notes whose files are as they were; they come in path order. */
export function unpackIndex<Value>(
  index: SavedIndex<Value>,
  { signature, files, data }: Packed,
  recipients: Recipients,
): { value: Value; items: Note[]; stale: number } | undefined {
  if (signature !== indexSignature(index)) return undefined;
  const notes = matchFiles(files, recipients);
  const items = notes.filter((note) => note !== undefined).sort(byPath);
  return { value: index.saved.unpack(data, notes), items, stale: notes.length - items.length };
}

export type SavedIndex<Value> = VaultIndex<Value, never> & { readonly saved: SavedForm<Value> };

export const isSaved = <Value>(index: VaultIndex<Value, never>): index is SavedIndex<Value> =>
  index.saved !== undefined;
