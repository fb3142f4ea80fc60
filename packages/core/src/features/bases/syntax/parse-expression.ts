import { depthFault, lengthFault } from "../../../base/query-faults.ts";
import { VaultError } from "../../../base/vault-error.ts";
import { isLongInteger } from "../../../formats/yaml/long-integers.ts";
import { type Access, type BinaryOperator, type Expression, type RightSide, SyntaxFault } from "./expression.ts";
import { type Token, tokenize } from "./tokenize.ts";

/** Loosest first. */
const PRECEDENCE: readonly (readonly BinaryOperator[])[] = [
  ["||"],
  ["&&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];

const KEYWORDS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

interface ParsedExpression {
  readonly tree: Expression;
  /** Its deepest nesting, from 1. */
  readonly depth: number;
}

/** Throws a {@link SyntaxFault} for bad syntax, and a `VaultError` for an expression that is too long or too deep. */
export function parseExpression(source: string): ParsedExpression {
  const tooLong = lengthFault(source.length);
  if (tooLong) throw tooComplex(tooLong);
  return new Parser(tokenize(source)).parse();
}

const tooComplex = (fault: string): VaultError =>
  new VaultError("base_query.invalid_query", `An expression ${fault} Formulas can hold its parts.`);

class Parser {
  readonly #tokens: readonly Token[];
  #position = 0;
  #depth = 0;
  #deepest = 0;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  parse(): ParsedExpression {
    const tree = this.#expression();
    if (this.#next.kind !== "end") throw this.#expected("an operator");
    return { tree, depth: this.#deepest };
  }

  get #next(): Token {
    return this.#tokens[this.#position] as Token;
  }

  #expression(): Expression {
    return this.#nested(() => this.#binary(0));
  }

  #nested(parse: () => Expression): Expression {
    const tooDeep = depthFault(++this.#depth);
    if (tooDeep) throw tooComplex(tooDeep);
    this.#deepest = Math.max(this.#deepest, this.#depth);
    const expression = parse();
    this.#depth--;
    return expression;
  }

  #binary(level: number): Expression {
    const operators = PRECEDENCE[level];
    if (!operators) return this.#unary();
    const first = this.#binary(level + 1);
    const rest: RightSide[] = [];
    for (let operator = this.#take(...operators); operator; operator = this.#take(...operators)) {
      rest.push({ operator, operand: this.#binary(level + 1) });
    }
    return rest.length > 0 ? { kind: "binary", first, rest } : first;
  }

  #unary(): Expression {
    const operator = this.#take("!", "-");
    if (operator) return { kind: "unary", operator, operand: this.#nested(() => this.#unary()) };
    const target = this.#operand();
    const accesses: Access[] = [];
    for (let opener = this.#take(".", "["); opener; opener = this.#take(".", "[")) {
      accesses.push(opener === "." ? this.#namedAccess() : { kind: "member", key: this.#enclosed("]") });
    }
    return accesses.length > 0 ? { kind: "accesses", target, accesses } : target;
  }

  #namedAccess(): Access {
    const { kind, text: name } = this.#next;
    if (kind !== "name") throw this.#expected("a name");
    this.#position++;
    if (this.#take("(")) return { kind: "method", name, args: this.#items(")") };
    return { kind: "member", key: { kind: "literal", value: name } };
  }

  #operand(): Expression {
    if (this.#take("(")) return this.#enclosed(")");
    if (this.#take("[")) return { kind: "list", items: this.#items("]") };
    const token = this.#next;
    const { kind, text } = token;
    if (kind === "symbol" || kind === "end") throw this.#expected("a value");
    this.#position++;
    if (kind === "number") return { kind: "literal", value: isLongInteger(text) ? text : Number(text) };
    if (kind === "string") return { kind: "literal", value: parseString(text) };
    if (kind === "regex") return { kind: "regex", pattern: parseRegex(token) };
    const keyword = KEYWORDS.get(text);
    if (keyword !== undefined) return { kind: "literal", value: keyword };
    return this.#take("(") ? { kind: "call", name: text, args: this.#items(")") } : { kind: "name", name: text };
  }

  #enclosed(closer: string): Expression {
    const expression = this.#expression();
    if (!this.#take(closer)) throw this.#expected(`"${closer}"`);
    return expression;
  }

  #items(closer: string): Expression[] {
    const items: Expression[] = [];
    while (!this.#take(closer)) {
      if (items.length > 0 && !this.#take(",")) throw this.#expected(`"," or "${closer}"`);
      items.push(this.#expression());
    }
    return items;
  }

  #take<Text extends string>(...symbols: Text[]): Text | undefined {
    const symbol = symbols.find((candidate) => candidate === this.#next.text);
    if (symbol) this.#position++;
    return symbol;
  }

  #expected(wanted: string): SyntaxFault {
    const { kind, text, offset } = this.#next;
    const found = kind === "end" ? "the end" : kind === "symbol" ? `"${text}"` : `a ${kind}`;
    return new SyntaxFault(`expected ${wanted}, but found ${found}.`, offset);
  }
}

const parseString = (quoted: string): string =>
  quoted
    .slice(1, -1)
    .replace(/\\(?:u([\dA-Fa-f]{4})|(.))/gs, (_, hex: string | undefined, character: string) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[character] ?? character),
    );

function parseRegex({ text, offset }: Token): RegExp {
  const end = text.lastIndexOf("/");
  try {
    return new RegExp(text.slice(1, end), text.slice(end + 1));
  } catch {
    throw new SyntaxFault("this is not a valid regex.", offset);
  }
}
