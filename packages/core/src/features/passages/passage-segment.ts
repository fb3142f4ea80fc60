import { byCodeUnit, firstIndexWhere } from "../../base/sorted.ts";
import { defineFact } from "../../facts/fact.ts";
import { type Note, NoteWithText } from "../../facts/note.ts";
import { PROPERTIES } from "../../facts/note-facts.ts";
import { liveCount, type NoteSegment, type SegmentBuilder, type SegmentKind } from "../../facts/segments.ts";
import { canvasProse } from "../../formats/canvas/canvas-prose.ts";
import { stemOf } from "../../path/names.ts";
import { aliasesOf, forEachPosting, type WordIndex, WordIndexBuilder } from "../search/index.ts";
import { chunksOf } from "./chunks.ts";
import { FormMaker } from "./form-maker.ts";
import { wordsOf } from "./words.ts";

/** The words of a note's title and aliases, and then those of each of its chunks. A canvas has those of its cards. */
export const CHUNK_WORDS = defineFact<readonly (readonly string[])[]>({
  name: "chunk words",
  version: 2,
  needs: [PROPERTIES],
  transient: true,
  derive(file) {
    const text = file.kind === "canvas" ? canvasProse(file.text).text : file.text;
    return [
      wordsOf([...new Set([stemOf(file.path), ...aliasesOf(file)])].join("\n")),
      ...chunksOf(text).map(({ start, end }) => wordsOf(text.slice(start, end))),
    ];
  },
});

/** A word of a note, in the note's language. */
export interface Form {
  readonly spelling: string;
  readonly stem: string;
  readonly language: string;
}

/** The index of some notes. Each has a run of slots: one for its names, and then one for each chunk. It never changes. */
export interface PassageSegment extends NoteSegment {
  /** Note `n` has the slots from `firstSlots[n]` up to `firstSlots[n + 1]`. */
  readonly firstSlots: Uint32Array;
  /** The number of words in each slot. */
  readonly lengths: Uint32Array;
  /** For each note, the codes of its languages, with spaces between. */
  readonly languages: readonly string[];
  /** Each of its words is a form, written as "spelling stem language". */
  readonly forms: WordIndex;
  /** The numbers of the forms, in two orders. */
  readonly bySpelling: Uint32Array;
  readonly byStem: Uint32Array;
}

const keyAt = ({ vocabulary, wordEnds }: WordIndex, number: number): string =>
  vocabulary.slice(wordEnds[number - 1] ?? 0, (wordEnds[number] as number) - 1);

const fromStem = (key: string): string => key.slice(key.indexOf(" ") + 1);

export function formAt({ forms }: PassageSegment, number: number): Form {
  const [spelling = "", stem = "", language = ""] = keyAt(forms, number).split(" ");
  return { spelling, stem, language };
}

export function spellingAt({ forms: { vocabulary, wordEnds } }: PassageSegment, number: number): string {
  const start = wordEnds[number - 1] ?? 0;
  return vocabulary.slice(start, vocabulary.indexOf(" ", start));
}

function rangeOf(order: Uint32Array, keyOf: (number: number) => string, start: string): Uint32Array {
  const rest = order.subarray(firstIndexWhere(order, (number) => keyOf(number) >= start));
  return rest.subarray(
    0,
    firstIndexWhere(rest, (number) => !keyOf(number).startsWith(start)),
  );
}

export const formsStartingWith = ({ forms, bySpelling }: PassageSegment, start: string): Uint32Array =>
  rangeOf(bySpelling, (number) => keyAt(forms, number), start);

export const formsWithStem = ({ forms, byStem }: PassageSegment, stem: string, language: string): Uint32Array =>
  rangeOf(byStem, (number) => `${fromStem(keyAt(forms, number))} `, `${stem} ${language} `);

/** The forms whose spelling has this ending. It looks through all of them. */
export function formsEndingIn({ forms: { vocabulary, wordEnds } }: PassageSegment, ending: string): number[] {
  const numbers: number[] = [];
  for (let at = vocabulary.indexOf(`${ending} `); at >= 0; at = vocabulary.indexOf(`${ending} `, at + 1)) {
    const number = firstIndexWhere(wordEnds, (end) => end > at);
    if (vocabulary.indexOf(" ", wordEnds[number - 1] ?? 0) > at) numbers.push(number);
  }
  return numbers;
}

const MOST_NOTES = 8_192;

/** What an index of passages is made from. */
export interface WordSource {
  /** A segment with so many takes no further file. A posting has 18 bits for its slot, which must hold the last file too. */
  readonly mostSlots: number;
  /** The words of a file's names, and then those of each of its chunks. */
  wordsOf(note: Note): Iterable<readonly string[]>;
  /** Enough of them to tell its languages by. */
  sampleOf(note: Note): readonly (readonly string[])[];
}

const chunkWordsOf = (note: Note) => note.get(CHUNK_WORDS);

/** A note has at most 10,000 chunks. */
export const NOTE_WORDS: WordSource = { mostSlots: 200_000, wordsOf: chunkWordsOf, sampleOf: chunkWordsOf };

/** For one revision, whose builders share what has been stemmed. */
export function passageSegments(source: WordSource): SegmentKind<PassageSegment> {
  const maker = new FormMaker();
  return {
    newBuilder: () => new PassageSegmentBuilder(source, maker),
    purge(segment) {
      if (!segment.notes.includes(undefined)) return segment;
      const builder = new PassageSegmentBuilder(source, maker);
      builder.addSegment(segment);
      return builder.finish();
    },
    fitTogether: (one, other) =>
      liveCount(one) + liveCount(other) <= MOST_NOTES && one.lengths.length + other.lengths.length <= source.mostSlots,
  };
}

class PassageSegmentBuilder implements SegmentBuilder<PassageSegment> {
  readonly #source: WordSource;
  readonly #maker: FormMaker;
  readonly #notes: Note[] = [];
  readonly #firstSlots = [0];
  readonly #lengths: number[] = [];
  readonly #languages: string[] = [];
  readonly #forms = new WordIndexBuilder();

  constructor(source: WordSource, maker: FormMaker) {
    this.#source = source;
    this.#maker = maker;
  }

  get isFull(): boolean {
    return this.#notes.length >= MOST_NOTES || this.#lengths.length >= this.#source.mostSlots;
  }

  addNote(note: Note): void {
    Array.from(this.addInSteps(note));
  }

  *addInSteps(note: Note): Iterable<void> {
    const formOf = this.#maker.forNote(this.#source.sampleOf(note));
    const languages: string[] = [];
    for (const words of this.#source.wordsOf(note)) {
      const slot = this.#lengths.push(words.length) - 1;
      for (const word of words) {
        const { key, language } = formOf(word);
        if (!languages.includes(language)) languages.push(language);
        this.#forms.add(key, slot, 1);
      }
      yield;
    }
    this.#endNote(note instanceof NoteWithText ? note.lasting : note, languages.join(" "));
  }

  addSegment({ notes, firstSlots, lengths, languages, forms }: PassageSegment): void {
    const slots = new Int32Array(lengths.length).fill(-1);
    notes.forEach((note, at) => {
      if (!note) return;
      for (let old = firstSlots[at] as number; old < (firstSlots[at + 1] as number); old++) {
        slots[old] = this.#lengths.push(lengths[old] as number) - 1;
      }
      this.#endNote(note, languages[at] as string);
    });
    forEachPosting(forms, (key, old, count) => {
      if (slots[old] !== -1) this.#forms.add(key, slots[old] as number, count);
    });
  }

  finish(): PassageSegment {
    const forms = this.#forms.finish();
    const keys = forms.vocabulary.split("\n").slice(0, -1);
    const orderOf = (keys: readonly string[]) =>
      Uint32Array.from([...keys.keys()].sort((a, b) => byCodeUnit(keys[a] as string, keys[b] as string)));
    return {
      notes: this.#notes,
      firstSlots: Uint32Array.from(this.#firstSlots),
      lengths: Uint32Array.from(this.#lengths),
      languages: this.#languages,
      forms,
      bySpelling: orderOf(keys),
      byStem: orderOf(keys.map(fromStem)),
    };
  }

  #endNote(note: Note, languages: string): void {
    this.#notes.push(note);
    this.#languages.push(languages);
    this.#firstSlots.push(this.#lengths.length);
  }
}
