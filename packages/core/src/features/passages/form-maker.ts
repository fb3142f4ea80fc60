import { detach } from "../../formats/markdown/structure/own-data.ts";
import { LanguageGuesser, scriptOf, wordStem } from "./languages.ts";
import { spellingOf } from "./words.ts";

interface MadeForm {
  /** "spelling stem language", as the index holds it. */
  readonly key: string;
  readonly language: string;
}

/** Turns the words of notes into forms. It remembers them, since stemming is slow and words repeat. */
export class FormMaker {
  #guesser: LanguageGuesser | undefined;
  /** By a note's languages, and then by word. */
  readonly #known = new Map<string, Map<string, MadeForm>>();

  /** The function for the words of one note. */
  forNote(chunks: readonly (readonly string[])[]): (word: string) => MadeForm {
    this.#guesser ??= new LanguageGuesser();
    const guessed = this.#guesser.guess(chunks);
    const codes = guessed.map(({ code }) => code).join();
    const known = this.#known.get(codes) ?? new Map<string, MadeForm>();
    this.#known.set(codes, known);
    const learn = (word: string) => {
      const { languages } = scriptOf(word);
      const language = guessed.find((one) => languages.includes(one)) ?? languages[0];
      const form = {
        key: [spellingOf(word), wordStem(word, language), language.code].join(" "),
        language: language.code,
      };
      known.set(detach(word), form);
      return form;
    };
    return (word) => known.get(word) ?? learn(word);
  }
}
