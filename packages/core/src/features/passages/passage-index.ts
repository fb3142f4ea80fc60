import type { Note } from "../../facts/note.ts";
import { reviseSegments } from "../../facts/segments.ts";
import { defineIndex, type VaultIndex } from "../../facts/vault-index.ts";
import { forEachPosting } from "../search/index.ts";
import { CHUNK_WORDS, NOTE_WORDS, type PassageSegment, passageSegments, type WordSource } from "./passage-segment.ts";

/** A segment's place among the notes and slots of the whole index. */
export interface PlacedSegment extends PassageSegment {
  readonly firstSlot: number;
}

/**
 * The words of a vault's notes. A note has one slot for its names, and then one for each chunk. Notes and slots are
 * numbered across all segments.
 */
export class PassageIndex {
  readonly segments: readonly PlacedSegment[];
  /** By number; undefined where one has been given up. No statistic counts those. */
  readonly notes: readonly (Note | undefined)[];
  /** For each note, the slot of its names, which its chunks follow. */
  readonly firstSlots: Uint32Array;
  /** For each slot, the number of its note, or -1 if that was given up. */
  readonly owners: Int32Array;
  /** In words. */
  readonly slotLengths: Uint32Array;
  readonly bodyLengths: Uint32Array;
  readonly noteCount: number;
  readonly meanLength: { readonly names: number; readonly body: number; readonly chunk: number };
  /** For each language's code, the share of the notes that have words in it. */
  readonly languageShares: ReadonlyMap<string, number>;

  constructor(segments: readonly PassageSegment[]) {
    let slotCount = 0;
    this.segments = segments.map((segment) => {
      slotCount += segment.lengths.length;
      return { ...segment, firstSlot: slotCount - segment.lengths.length };
    });
    this.notes = ([] as (Note | undefined)[]).concat(...segments.map(({ notes }) => notes));
    this.firstSlots = new Uint32Array(this.notes.length);
    this.bodyLengths = new Uint32Array(this.notes.length);
    this.owners = new Int32Array(slotCount).fill(-1);
    this.slotLengths = new Uint32Array(slotCount);
    const sum = { notes: 0, chunks: 0, names: 0, body: 0 };
    const byLanguages = new Map<string, number>();
    let number = 0;
    for (const { notes, firstSlots, lengths, languages, firstSlot } of this.segments) {
      this.slotLengths.set(lengths, firstSlot);
      for (let at = 0; at < notes.length; at++, number++) {
        if (!notes[at]) continue;
        const [first, end] = [firstSlots[at] as number, firstSlots[at + 1] as number];
        let body = 0;
        for (let slot = first + 1; slot < end; slot++) body += lengths[slot] as number;
        this.firstSlots[number] = firstSlot + first;
        this.bodyLengths[number] = body;
        this.owners.fill(number, firstSlot + first, firstSlot + end);
        sum.notes++;
        sum.chunks += end - first - 1;
        sum.names += lengths[first] as number;
        sum.body += body;
        byLanguages.set(languages[at] as string, (byLanguages.get(languages[at] as string) ?? 0) + 1);
      }
    }
    this.noteCount = sum.notes;
    this.meanLength = {
      names: sum.names / sum.notes || 1,
      body: sum.body / sum.notes || 1,
      chunk: sum.body / sum.chunks || 1,
    };
    const counts = new Map<string, number>();
    for (const [codes, count] of byLanguages) {
      for (const code of codes.split(" ")) counts.set(code, (counts.get(code) ?? 0) + count);
    }
    this.languageShares = new Map([...counts].map(([code, count]) => [code, count / sum.notes]));
  }
}

type PackedSegment = Omit<PassageSegment, "notes" | "languages"> & { readonly languages: string };

export const PASSAGE_INDEX = defineIndex<PassageIndex>({
  name: "passage index",
  reads: { kinds: ["note", "canvas"], facts: [CHUNK_WORDS] },
  ...indexOfWords(NOTE_WORDS),
});

/** All of an index of passages but its name and what it reads. `isSaved` chooses the files that the cache may keep. */
export function indexOfWords(
  source: WordSource,
  { isSaved = () => true, weight }: { readonly isSaved?: (note: Note) => boolean; readonly weight?: number } = {},
): Omit<VaultIndex<PassageIndex>, "name" | "reads"> {
  return {
    revise: (earlier) =>
      reviseSegments(passageSegments(source), earlier?.segments ?? [], (segments) => new PassageIndex(segments)),
    saved: {
      // Raise it too when a stemmer or a list of stop words changes.
      version: 1,
      weight,
      pack(index) {
        const segments = index.segments
          .map((segment) => ({
            ...segment,
            notes: segment.notes.map((note) => (note && isSaved(note) ? note : undefined)),
          }))
          .map(passageSegments(source).purge)
          .filter(({ notes }) => notes.length > 0);
        const data = segments.map(
          ({ notes, languages, ...arrays }): PackedSegment => ({ ...arrays, languages: languages.join() }),
        );
        return { notes: segments.flatMap(({ notes }) => notes as readonly Note[]), data };
      },
      unpack(data, notes) {
        let next = 0;
        const segments = (data as PackedSegment[]).map((packed) => {
          const languages = packed.languages.split(",");
          next += languages.length;
          return { ...packed, languages, notes: notes.slice(next - languages.length, next) };
        });
        return new PassageIndex(segments);
      },
    },
    contentsOf: (index) => ({
      postings: new Set(index.segments.flatMap((segment) => linesOf(index, segment))),
      statistics: [index.noteCount, index.meanLength, index.languageShares],
    }),
  };
}

/** A line for each form in each chunk. */
function linesOf({ notes, owners, firstSlots, slotLengths }: PassageIndex, { forms, firstSlot }: PlacedSegment) {
  const lines: string[] = [];
  forEachPosting(forms, (form, ownSlot, count) => {
    const slot = firstSlot + ownSlot;
    const owner = owners[slot] as number;
    const place = `${slot - (firstSlots[owner] as number)} ${slotLengths[slot]}`;
    if (owner >= 0) lines.push(`${notes[owner]?.path} ${place} ${form} ${count}`);
  });
  return lines;
}
