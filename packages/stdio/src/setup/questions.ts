import { createInterface, type Interface } from "node:readline";
import { CommandError, paint, print, table, warn } from "@vault/command";

export interface Choice<Value> {
  readonly value: Value;
  readonly name: string;
  readonly detail: string;
}

export interface Question<Value> {
  readonly text: string;
  readonly choices: readonly Choice<Value>[];
  /** What Enter alone chooses. */
  readonly defaults: readonly Value[];
  readonly several?: boolean;
  /** Takes an answer that names no choice. Undefined refuses it. */
  readonly other?: { readonly hint: string; parse(answer: string): Value | undefined };
}

/** Asks the person at the terminal. Ctrl-C and Ctrl-D end the command, so ask everything before changing anything. */
export class Questions {
  readonly #terminal: Interface = createInterface({ input: process.stdin, output: process.stdout });
  readonly #lines = this.#terminal[Symbol.asyncIterator]();

  async choose<Value>({ text, choices, defaults, several, other }: Question<Value>): Promise<Value[]> {
    print(`\n${paint("bold", text)}`);
    if (choices.length > 0)
      print(
        table(
          choices.map(({ name, detail }, index) => [String(index + 1), name, detail]),
          "  ",
        ),
      );
    const numbers = choices.flatMap(({ value }, index) => (defaults.includes(value) ? [index + 1] : [])).join(" ");
    const ways = [choices.length > 0 && (several ? "one or more numbers" : "a number"), other?.hint]
      .filter(Boolean)
      .join(", or ");
    const named = (word: string) =>
      choices.find(({ name }, index) => word === String(index + 1) || word.toLowerCase() === name.toLowerCase());
    for (;;) {
      const answer = await this.#ask(`Type ${ways}${numbers && ` [${numbers}]`}: `);
      if (answer === "" && defaults.length > 0) return [...defaults];
      const chosen = (named(answer) ? [answer] : answer.split(/[\s,]+/).filter(Boolean)).map(named);
      if (chosen.length > 0 && (several || chosen.length === 1) && chosen.every((choice) => choice !== undefined))
        return [...new Set(chosen.map(({ value }) => value))];
      const own = answer === "" ? undefined : other?.parse(answer);
      if (own !== undefined) return [own];
      if (answer !== "") warn(`"${answer}" was not understood.`);
    }
  }

  async confirm(text: string): Promise<boolean> {
    for (;;) {
      const answer = await this.#ask(`${paint("bold", text)} [Y/n] `);
      if (/^(y|yes|n|no)?$/i.test(answer)) return !/^n/i.test(answer);
    }
  }

  close(): void {
    this.#terminal.close();
  }

  async #ask(prompt: string): Promise<string> {
    this.#terminal.setPrompt(prompt);
    this.#terminal.prompt();
    const { done, value } = await this.#lines.next();
    if (!done) return value.trim();
    print("");
    throw new CommandError("Stopped. Nothing was changed.");
  }
}
