import { SyntaxFault } from "./expression.ts";

export interface Token {
  readonly kind: "number" | "string" | "regex" | "name" | "symbol" | "end";
  readonly text: string;
  readonly offset: number;
}

type Rule = readonly [Token["kind"], RegExp];

const SPACE = /\s*/y;

const RULES: readonly Rule[] = [
  // As in Obsidian, a number takes the dot after it, so `1.toString()` does not parse.
  ["number", /\d+(?:\.\d*)?(?:e[+-]?\d+)?/iy],
  ["string", /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/sy],
  ["name", /(?:[\w$]|[^\p{ASCII}\s‘’“”])+/uy],
  ["symbol", /[=!<>]=|&&|\|\||[-+*/%!<>()[\],.]/y],
];

const OPERAND_RULES: readonly Rule[] = [
  ["regex", /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\/[a-z]*/y],
  ["number", /\.\d+/y],
  ...RULES,
];

const HINTS: readonly (readonly [RegExp, string])[] = [
  [/["']/, "this string is never closed."],
  [/[‘’“”]/, "strings take straight quotes."],
  [/=/, 'compare with "==".'],
  [/[&|]/, 'the logical operators are "&&" and "||".'],
  [/[{}]/, "objects cannot be written in an expression."],
];

/** The last token is always an `end`. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let offset = matchAt(SPACE, source, 0).length;
  while (offset < source.length) {
    const token = tokenAt(source, offset, endsOperand(tokens.at(-1)) ? RULES : OPERAND_RULES);
    tokens.push(token);
    offset += token.text.length;
    offset += matchAt(SPACE, source, offset).length;
  }
  tokens.push({ kind: "end", text: "", offset });
  return tokens;
}

/** After an operand a slash divides; anywhere else it opens a regex. */
const endsOperand = (token: Token | undefined): boolean =>
  token !== undefined && (token.kind !== "symbol" || token.text === ")" || token.text === "]");

function tokenAt(source: string, offset: number, rules: readonly Rule[]): Token {
  for (const [kind, pattern] of rules) {
    const text = matchAt(pattern, source, offset);
    if (text) return { kind, text, offset };
  }
  const character = source.charAt(offset);
  const hint = HINTS.find(([pattern]) => pattern.test(character))?.[1];
  throw new SyntaxFault(hint ?? `unexpected ${JSON.stringify(character)}.`, offset);
}

function matchAt(pattern: RegExp, source: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0] ?? "";
}
