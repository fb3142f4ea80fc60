import { type Language, OTHER_SCRIPT, SCRIPTS, type Script } from "./language-table.ts";
import { spellingOf } from "./words.ts";

export const scriptOf = (word: string): Script => SCRIPTS.find(({ letter }) => letter.test(word)) ?? OTHER_SCRIPT;

/** A word with a digit is a name or a number. A stemmer may also leave nothing, or give spaces, which are reserved. */
export const wordStem = (word: string, { stem }: Language): string =>
  (/\d/.test(word) ? word : stem(word).replace(/\s/g, "")) || word;

/** So many words tell a text's language. */
const SAMPLE = 400;

/** Tells the languages of texts by their stop words. A text has one for each script, so Russian may quote English. */
export class LanguageGuesser {
  readonly #byStopWord = new Map<string, Language[]>();

  constructor() {
    for (const language of SCRIPTS.flatMap(({ languages }) => (languages.length > 1 ? languages : []))) {
      for (const word of new Set(language.stopWords)) {
        // A single Latin letter is as often an initial, a variable or a list mark.
        if (!/^[a-z]$/.test(word)) this.#byStopWord.set(word, [...(this.#byStopWord.get(word) ?? []), language]);
      }
    }
  }

  /** The languages of a text that differ from the first of their script. */
  guess(chunks: readonly (readonly string[])[]): Language[] {
    const votes = new Map<Language, number>();
    const seen = new Set<string>();
    for (const word of chunks.flatMap((words) => words.slice(0, SAMPLE)).slice(0, SAMPLE)) {
      const languages = this.#byStopWord.get(word);
      if (!languages || seen.has(word)) continue;
      seen.add(word);
      for (const language of languages) votes.set(language, (votes.get(language) ?? 0) + 1);
    }
    return SCRIPTS.flatMap(({ languages: [usual, ...others] }) => {
      // One word can be chance, such as a name, and a related language can lead by having a longer list.
      let [best, most] = [usual, Math.max(1, 1.5 * (votes.get(usual) ?? 0))];
      for (const other of others) if ((votes.get(other) ?? 0) > most) [best, most] = [other, votes.get(other) ?? 0];
      return best === usual ? [] : best;
    });
  }
}

/**
 * The stop words among the words of a question. `shares` has the share of the vault's notes in each language, by its
 * code. That settles a short question: "die" is a stop word only among German notes, or among German words.
 */
export function stopWordsAmong(words: readonly string[], shares: ReadonlyMap<string, number>): Set<string> {
  const distinct = [...new Set(words)];
  const stopWords = [...new Set(distinct.map(scriptOf))].flatMap(({ languages }) => {
    const readings = languages
      .filter(({ code }, at) => at === 0 || shares.has(code))
      .map(({ code, stopWords }) => {
        const listed = distinct.filter((word) => stopWords.includes(word) || stopWords.includes(spellingOf(word)));
        return { listed, likelihood: listed.length + 1.5 * (shares.get(code) ?? 0) };
      });
    return readings.reduce((best, reading) => (reading.likelihood > best.likelihood ? reading : best)).listed;
  });
  return new Set(stopWords);
}
