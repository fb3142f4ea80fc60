import { type Call, Pacer } from "../../base/call.ts";
import { countOf, postingsOf, slotOf } from "../search/index.ts";
import type { Forms } from "./lexicon.ts";
import type { PassageIndex } from "./passage-index.ts";
import { rarity, type SoughtWord } from "./sought-words.ts";

/** The parameters of BM25F. */
const K1 = 1.5;
const B = 0.75;
const NAME_WEIGHT = 3;

/**
 * A template can put a word into every note, such as "meeting", and so make it worth nothing. In a name it still tells,
 * so there it is worth at least this share of its rarity among names.
 */
const NAME_RARITY_SHARE = 0.5;

/** Among terse notes "I" and "my" are rare, so a stop word is worth at most this share of all the other words. */
const STOP_WORD_SHARE = 0.05;

export interface WordScores {
  /** By note number, from 0 to 1: how much of what was sought the note holds. */
  readonly scores: Float64Array;
  /** By note number, which of its chunks scores best. */
  readonly bestChunks: Uint32Array;
  /** By slot: what the chunk adds to its note's score, if it is the best one. */
  readonly chunkScore: (slot: number) => number;
  /** For each sought word, its weight times its rarity. */
  readonly worths: readonly number[];
}

export const saturated = (frequency: number): number => frequency / (K1 + frequency);

const frequencyOf = (count: number, length: number, mean: number): number => count / (1 - B + (B * length) / mean);

/**
 * Scores each note twice with BM25F and takes the mean: as a whole, and as if it were only its names and its best
 * chunk. The first finds a note that is about the question, and the second a long one that answers it in passing.
 * Stop words must come last.
 */
export async function scoreWords(index: PassageIndex, sought: readonly SoughtWord[], call: Call): Promise<WordScores> {
  const scorer = new Scorer(index);
  const worths: number[] = [];
  const pacer = new Pacer(call);
  for (const word of sought) {
    if (pacer.due) await pacer.pause();
    worths.push(scorer.add(word));
  }
  return { ...scorer.finish(), worths };
}

class Scorer {
  readonly #index: PassageIndex;
  /** By note: its score as a whole, plus that of its names alone. */
  readonly #notes: Float64Array;
  /** By slot: what the chunk adds to the score of its note's names. */
  readonly #chunks: Float64Array;
  /** The counts of the word at hand, and lists of the places where they are not zero. */
  readonly #slotCounts: Uint32Array;
  readonly #noteCounts: Uint32Array;
  readonly #foundSlots: Uint32Array;
  readonly #foundNotes: Uint32Array;
  /** The most that the words so far can give a note. */
  readonly #wholeWorth = { ofWords: 0, ofStopWords: 0 };

  constructor(index: PassageIndex) {
    const [notes, slots] = [index.notes.length, index.owners.length];
    this.#index = index;
    this.#notes = new Float64Array(notes);
    this.#chunks = new Float64Array(slots);
    this.#slotCounts = new Uint32Array(slots);
    this.#noteCounts = new Uint32Array(notes);
    this.#foundSlots = new Uint32Array(slots);
    this.#foundNotes = new Uint32Array(notes);
  }

  /** Returns the word's worth. */
  add({ forms, weight, isStopWord }: SoughtWord): number {
    const { owners, firstSlots, slotLengths, bodyLengths, meanLength } = this.#index;
    const [slotCounts, noteCounts, noteScores] = [this.#slotCounts, this.#noteCounts, this.#notes];
    const { slots, notes, namedNotes } = this.#count(forms);
    const most = isStopWord ? STOP_WORD_SHARE * this.#wholeWorth.ofWords : Number.POSITIVE_INFINITY;
    const worth = Math.min(weight * rarity(notes.length, this.#index), most);
    const worthInNames =
      isStopWord || namedNotes === 0 ? 0 : NAME_RARITY_SHARE * weight * rarity(namedNotes, this.#index);
    const nameBonus = Math.max(0, worthInNames - worth);
    this.#wholeWorth[isStopWord ? "ofStopWords" : "ofWords"] += worth + nameBonus;
    const inNames = (slot: number) =>
      slotCounts[slot] && NAME_WEIGHT * frequencyOf(slotCounts[slot], slotLengths[slot] as number, meanLength.names);
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at] as number;
      const first = firstSlots[owners[slot] as number] as number;
      if (slot === first) continue;
      const names = inNames(first) as number;
      const chunk = frequencyOf(slotCounts[slot] as number, slotLengths[slot] as number, meanLength.chunk);
      (this.#chunks[slot] as number) += worth * (saturated(names + chunk) - saturated(names));
      slotCounts[slot] = 0;
    }
    for (let at = 0; at < notes.length; at++) {
      const note = notes[at] as number;
      const first = firstSlots[note] as number;
      if (!isStopWord || noteScores[note] !== 0) {
        const names = inNames(first) as number;
        const count = (noteCounts[note] as number) - (slotCounts[first] as number);
        const body = frequencyOf(count, bodyLengths[note] as number, meanLength.body);
        (noteScores[note] as number) += worth * saturated(names + body) + (worth + 2 * nameBonus) * saturated(names);
      }
      slotCounts[first] = 0;
      noteCounts[note] = 0;
    }
    return worth;
  }

  finish(): Omit<WordScores, "worths"> {
    const wholeWorth = this.#wholeWorth.ofWords + this.#wholeWorth.ofStopWords;
    const { owners, firstSlots } = this.#index;
    const [scores, chunks] = [this.#notes, this.#chunks];
    const bestChunks = new Uint32Array(scores.length);
    for (let note = 0; note < scores.length; note++) {
      if (scores[note] === 0) continue;
      const first = (firstSlots[note] as number) + 1;
      let best = 0;
      for (let slot = first; owners[slot] === note; slot++) {
        if ((chunks[slot] as number) <= best) continue;
        best = chunks[slot] as number;
        bestChunks[note] = slot - first;
      }
      scores[note] = ((scores[note] as number) + best) / (2 * wholeWorth);
    }
    return { scores, bestChunks, chunkScore: (slot) => (chunks[slot] as number) / (2 * wholeWorth) };
  }

  /** The slots and the notes that hold any of these forms, and how many notes have one in their names. */
  #count(forms: Forms): { slots: Uint32Array; notes: Uint32Array; namedNotes: number } {
    const { segments, owners, firstSlots } = this.#index;
    const [slotCounts, noteCounts] = [this.#slotCounts, this.#noteCounts];
    let [slots, notes, namedNotes] = [0, 0, 0];
    for (const [at, segment] of segments.entries()) {
      for (const number of forms[at] ?? []) {
        const postings = postingsOf(segment.forms, number);
        for (let next = 0; next < postings.length; next++) {
          const slot = segment.firstSlot + slotOf(postings[next] as number);
          const note = owners[slot] as number;
          if (note < 0) continue;
          if (slotCounts[slot] === 0) {
            this.#foundSlots[slots++] = slot;
            if (slot === firstSlots[note]) namedNotes++;
          }
          if (noteCounts[note] === 0) this.#foundNotes[notes++] = note;
          const count = countOf(postings[next] as number);
          (slotCounts[slot] as number) += count;
          (noteCounts[note] as number) += count;
        }
      }
    }
    return { slots: this.#foundSlots.subarray(0, slots), notes: this.#foundNotes.subarray(0, notes), namedNotes };
  }
}
