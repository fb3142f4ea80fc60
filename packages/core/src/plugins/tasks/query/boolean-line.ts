import { depthFault } from "../../../base/query-faults.ts";
import { type Filter, negated, parseFilter } from "./filters.ts";
import { type Instruction, invalidLine, quote } from "./instruction.ts";

/** From the loosest to the tightest. */
const OPERATORS = ["OR", "AND", "XOR"] as const;
type Operator = (typeof OPERATORS)[number];
type Token = Operator | "NOT" | "open" | "close" | Filter;

const CLOSERS = new Map(["()", "[]", "{}", '""'].map((pair) => [pair.charAt(0), pair.charAt(1)]));

const SHAPE =
  "Wrap each filter in one kind of ( ), [ ], { } or quotes, which the filter must not end in, and join them with AND, OR, XOR, AND NOT or OR NOT.";

/** A line of wrapped filters; undefined if it does not start like one. */
export function parseBooleanLine(instruction: Instruction): Filter | undefined {
  const open = /^(?:NOT\s*)?(.)/.exec(instruction.text)?.[1] ?? "";
  const close = CLOSERS.get(open);
  if (!close) return undefined;
  const tokens = tokenize(instruction, open, close).reverse();
  const take = (token: Token): boolean => tokens.at(-1) === token && Boolean(tokens.pop());

  function parseLevel(level: number, depth: number): Filter {
    const operator = OPERATORS[level];
    if (!operator) return parseOperand(depth);
    const operands = [parseLevel(level + 1, depth)];
    while (take(operator)) operands.push(parseLevel(level + 1, depth));
    return operands.length === 1 ? (operands[0] as Filter) : combined(operator, operands);
  }

  function parseOperand(depth: number): Filter {
    const tooDeep = depthFault(depth);
    if (tooDeep) throw invalidLine(instruction, `It ${tooDeep}`);
    const isNegated = take("NOT");
    if (!take("open")) throw invalidLine(instruction, SHAPE);
    const inner = typeof tokens.at(-1) === "function" ? (tokens.pop() as Filter) : parseLevel(0, depth + 1);
    if (!take("close")) throw invalidLine(instruction, SHAPE);
    return isNegated ? negated(inner) : inner;
  }

  const filter = parseLevel(0, 1);
  if (tokens.length > 0) throw invalidLine(instruction, SHAPE);
  return filter;
}

/** The line is cut only at operators between two delimiters, so a filter may hold delimiters of its own. */
function tokenize(instruction: Instruction, open: string, close: string): Token[] {
  if (!instruction.text.endsWith(close)) throw invalidLine(instruction, SHAPE);
  const joint = new RegExp(`(?<=\\${close})\\s*(AND|OR|XOR)(?=(?:(?<!XOR) +NOT)?\\s*\\${open})`);
  const opener = new RegExp(`\\s*(?:(NOT)\\s*)?\\${open}`, "gy");
  return instruction.text.split(joint).flatMap((piece, at): Token[] => {
    if (at % 2 === 1) return [piece as Operator];
    const openers = [...piece.matchAll(opener)];
    const start = openers.reduce((length, [match]) => length + match.length, 0);
    const closers: Token[] = [];
    let end = piece.length;
    for (; end > start && (piece[end - 1] === close || /\s/.test(piece.charAt(end - 1))); end--) {
      if (piece[end - 1] === close) closers.push("close");
    }
    const text = piece.slice(start, end).trim();
    const filter = parseFilter(text, instruction);
    if (!filter) throw invalidLine(instruction, `${quote(text)} is no filter. ${SHAPE}`);
    return [...openers.flatMap(([, not]): Token[] => (not ? ["NOT", "open"] : ["open"])), filter, ...closers];
  });
}

const combined =
  (operator: Operator, operands: readonly Filter[]): Filter =>
  async (context) => {
    const tests: Awaited<ReturnType<Filter>>[] = [];
    for (const operand of operands) tests.push(await operand(context));
    if (operator === "AND") return (task) => tests.every((test) => test(task));
    if (operator === "OR") return (task) => tests.some((test) => test(task));
    return (task) => tests.reduce((isOdd, test) => isOdd !== test(task), false);
  };
