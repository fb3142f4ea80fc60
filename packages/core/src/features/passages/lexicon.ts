import { distance } from "fastest-levenshtein";
import { postingsOf, slotOf } from "../search/index.ts";
import { scriptOf, wordStem } from "./languages.ts";
import type { PassageIndex, PlacedSegment } from "./passage-index.ts";
import { formAt, formsEndingIn, formsStartingWith, formsWithStem, spellingAt } from "./passage-segment.ts";
import { spellingOf } from "./words.ts";

/** Some forms of an index: for each of its segments, their numbers there. */
export type Forms = readonly (readonly number[])[];

export const isEmpty = (forms: Forms): boolean => forms.every(({ length }) => length === 0);

export const union = (one: Forms, ...others: Forms[]): Forms =>
  one.map((numbers, at) => [...new Set(numbers.concat(...others.map((other) => other[at] ?? [])))]);

export const sizeOf = (forms: Forms): number => forms.reduce((sum, { length }) => sum + length, 0);

/** A shorter piece of a word is shared by chance. */
export const SHORTEST_PART = 4;

/** Looks words up in the vault's own vocabulary. A form that only given-up notes had is never found. */
export class Lexicon {
  readonly #index: PassageIndex;

  constructor(index: PassageIndex) {
    this.#index = index;
  }

  spelled(spelling: string): Forms {
    return this.#find((segment) => formsStartingWith(segment, `${spelling} `));
  }

  /** The word in every inflection, in each language of the vault that it could belong to. */
  inflections(word: string): Forms {
    const stems = scriptOf(word)
      .languages.filter(({ code }) => this.#index.languageShares.has(code))
      .map((language) => ({ stem: wordStem(word, language), language: language.code }));
    const byStem = this.#withStems(stems);
    // Accents that were typed tell words apart. Where there are none, they may have been left out.
    const spelling = spellingOf(word);
    if (spelling !== word && !isEmpty(byStem)) return byStem;
    return this.#withStems([...stems, ...this.#read(this.spelled(spelling), formAt)]);
  }

  /** Longer words that start or end with this one, as compounds do, and words that differ from it only at the end. */
  relatives(spelling: string): Forms {
    const start = spelling.slice(0, Math.max(SHORTEST_PART, spelling.length - 2));
    const endings = this.#find((segment) => (spelling.length > SHORTEST_PART ? formsEndingIn(segment, spelling) : []));
    return union(
      endings,
      this.#find((segment) => formsStartingWith(segment, start)),
    );
  }

  /** The longest start and the longest end of a compound that are words of the vault. */
  partsOf(spelling: string): string[] {
    const cuts = Array.from({ length: spelling.length - SHORTEST_PART - 2 }, (_, at) => at + 3);
    const isWord = (part: string) => !isEmpty(this.spelled(part));
    return [cuts.map((cut) => spelling.slice(0, -cut)), cuts.map((cut) => spelling.slice(cut))].flatMap(
      (parts) => parts.find(isWord) ?? [],
    );
  }

  /** The vault's spellings that are fewest slips away, if any is near enough. It is not among them itself. */
  corrections(spelling: string): string[] {
    const most = spelling.length >= 8 ? 2 : 1;
    const slipsIn = (other: string) =>
      Math.abs(other.length - spelling.length) > most ? most + 1 : slipsBetween(spelling, other);
    const swapped = `${spelling[1]}${spelling[0]}${spelling.slice(2)} `;
    const near = this.#find((segment) =>
      [
        ...formsStartingWith(segment, spelling.slice(0, 1)),
        ...formsStartingWith(segment, swapped),
        ...formsEndingIn(segment, spelling.slice(1)),
      ].filter((number) => slipsIn(spellingAt(segment, number)) <= most),
    );
    const spellings = this.spellingsOf(near).filter((other) => other !== spelling);
    const fewest = Math.min(...spellings.map(slipsIn));
    return spellings.filter((other) => slipsIn(other) === fewest);
  }

  spellingsOf(forms: Forms): string[] {
    return [...new Set(this.#read(forms, spellingAt))];
  }

  /** How many notes hold any of these forms, counted no further than `most`. */
  noteCount(forms: Forms, most: number): number {
    const { segments, owners } = this.#index;
    const notes = new Set<number>();
    for (const [at, segment] of segments.entries()) {
      for (const number of forms[at] ?? []) {
        for (const posting of postingsOf(segment.forms, number)) {
          const owner = owners[segment.firstSlot + slotOf(posting)] as number;
          if (owner >= 0 && notes.add(owner).size >= most) return most;
        }
      }
    }
    return notes.size;
  }

  #withStems(stems: readonly { stem: string; language: string }[]): Forms {
    const distinct = [...new Map(stems.map((one) => [`${one.stem} ${one.language}`, one])).values()];
    return this.#find((segment) =>
      distinct.flatMap(({ stem, language }) => [...formsWithStem(segment, stem, language)]),
    );
  }

  #find(inSegment: (segment: PlacedSegment) => Iterable<number>): Forms {
    const { segments, owners } = this.#index;
    return segments.map((segment) =>
      [...inSegment(segment)].filter((number) =>
        postingsOf(segment.forms, number).some((posting) => owners[segment.firstSlot + slotOf(posting)] !== -1),
      ),
    );
  }

  #read<Value>(forms: Forms, read: (segment: PlacedSegment, number: number) => Value): Value[] {
    return this.#index.segments.flatMap((segment, at) => (forms[at] ?? []).map((number) => read(segment, number)));
  }
}

/** Two neighbours that changed places are one slip. */
function slipsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  if (edits !== 2 || one.length !== other.length) return edits;
  let at = 0;
  while (one[at] === other[at]) at++;
  return one[at] === other[at + 1] && one[at + 1] === other[at] && one.slice(at + 2) === other.slice(at + 2) ? 1 : 2;
}
