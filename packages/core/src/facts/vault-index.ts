import type { AtPath } from "../base/sorted.ts";
import type { FileKind } from "../path/names.ts";
import type { Facts } from "./fact.ts";
import type { Note } from "./note.ts";

/** Something that is derived from many files, and follows them one file at a time. */
export interface VaultIndex<Value, Item extends AtPath = Note> {
  /** Unique among facts and indexes. */
  readonly name: string;
  /** The notes that it takes in, and the facts that it reads of them. Without this, it takes in every file, unread. */
  readonly reads?: { readonly kinds: readonly FileKind[]; readonly facts: Facts };
  /** Starts a new value. The earlier one must stay as it is, since calls and drafts may still be using it. */
  revise(earlier: Value | undefined): Revision<Value, Item>;
  /** For an index that is slow to build: with this, it is built in a worker thread and kept in the cache. */
  readonly saved?: SavedForm<Value>;
  /** The value as plain data that does not depend on the order of the changes that led to it. */
  contentsOf(value: Value): unknown;
}

export interface SavedForm<Value> {
  /** Raise it whenever `pack` would give other data for the same facts. */
  readonly version: number;
  /** For how many notes one of its files counts, when the cache judges whether a change is worth writing. One by default. */
  readonly weight?: number;
  /** `data` must survive a structured clone, and hold no trace of a note that was given up. */
  pack(value: Value): { readonly notes: readonly Note[]; readonly data: unknown };
  /** Takes what `pack` gave, with undefined in the place of each note that has changed or gone since. */
  unpack(data: unknown, notes: readonly (Note | undefined)[]): Value;
}

/** First every file that went or changed is given up, and then every new one is taken in, each time in path order. */
export interface Revision<Value, Item> {
  /** Transient facts cannot be read here, since the file's text may be gone. */
  giveUp(item: Item): void;
  takeIn(item: Item): void;
  /** As {@link takeIn}, for items so large that other calls must get their turn between its steps. */
  takeInSteps?(item: Item): Iterable<void>;
  finish(): Value;
}

export const defineIndex = <Value, Item extends AtPath = Note>(
  index: VaultIndex<Value, Item>,
): VaultIndex<Value, Item> => index;

/** An index of just these items, given in path order, which the registry does not keep. */
export function indexOver<Value, Item extends AtPath>(index: VaultIndex<Value, Item>, items: readonly Item[]): Value {
  const revision = index.revise(undefined);
  for (const item of items) revision.takeIn(item);
  return revision.finish();
}
