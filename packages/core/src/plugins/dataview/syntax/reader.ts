import { depthFault } from "../../../base/query-faults.ts";
import { VaultError } from "../../../base/vault-error.ts";
import type { Chain, Operator } from "./query.ts";

const SPACE = /\s*/y;
const OPERATOR_WORDS: Readonly<Record<string, Operator>> = { and: "&", or: "|" };

export const AND_OR = /and|or|&|\|/iy;

/** The refusal of a query, which names the place of an offset in it. */
export function invalidQuery(text: string, offset: number, fault: string): VaultError {
  const before = text.slice(0, offset).split("\n");
  const place = { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
  return new VaultError("dataview_query.invalid_query", `Line ${place.line}, column ${place.column}: ${fault}`, place);
}

/** A position in a query. The language has no tokens: what a character means depends on what is expected there. */
export class Reader {
  readonly text: string;
  at = 0;
  #depth = 0;

  constructor(text: string) {
    this.text = text;
  }

  get isAtEnd(): boolean {
    return this.at === this.text.length;
  }

  /** Every regex given to a reader is sticky. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp | string): string | undefined {
    const taken =
      typeof pattern !== "string"
        ? this.peek(pattern)?.[0]
        : this.text.startsWith(pattern, this.at)
          ? pattern
          : undefined;
    this.at += taken?.length ?? 0;
    return taken;
  }

  skipSpace(): void {
    this.take(SPACE);
  }

  /** Also takes the space on both sides, but only if the pattern is there. */
  takeSpaced(pattern: RegExp | string): string | undefined {
    const start = this.at;
    this.skipSpace();
    const taken = this.take(pattern);
    if (taken === undefined) this.at = start;
    else this.skipSpace();
    return taken;
  }

  /** One item or more, with commas between them. */
  separated<Item>(parseItem: () => Item): Item[] {
    const items = [parseItem()];
    while (this.takeSpaced(",")) items.push(parseItem());
    return items;
  }

  /** What stands between an opening bracket, which has been taken, and its closing one. */
  enclosed<Inside>(closing: string, parseInside: () => Inside): Inside {
    this.skipSpace();
    const inside = this.nested(parseInside);
    this.skipSpace();
    if (!this.take(closing)) throw this.expected(`"${closing}"`);
    return inside;
  }

  chain<Operand>(operators: RegExp, parseOperand: () => Operand): Operand | Chain<Operand> {
    const first = parseOperand();
    const rest: [Operator, Operand][] = [];
    for (let taken = this.takeSpaced(operators); taken; taken = this.takeSpaced(operators))
      rest.push([OPERATOR_WORDS[taken.toLowerCase()] ?? (taken as Operator), parseOperand()]);
    return rest.length > 0 ? { type: "chain", first, rest } : first;
  }

  nested<Inside>(parseInside: () => Inside): Inside {
    const tooDeep = depthFault(++this.#depth);
    if (tooDeep) throw invalidQuery(this.text, this.at, `The query ${tooDeep}`);
    const inside = parseInside();
    this.#depth--;
    return inside;
  }

  expected(wanted: string, advice = ""): VaultError {
    const found = this.isAtEnd ? "the query ends" : `found ${JSON.stringify(this.peek(/\s*\S{1,20}|\s/uy)?.[0])}`;
    return invalidQuery(this.text, this.at, `Expected ${wanted}, but ${found}. ${advice}`.trim());
  }
}
