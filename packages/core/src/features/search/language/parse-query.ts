import { LIMITS } from "../../../base/limits.ts";
import { depthFault, lengthFault } from "../../../base/query-faults.ts";
import { type Field, type Query, regexOf, type TermQuery, type Unit } from "./query.ts";
import { invalidQuery, QuerySource } from "./query-source.ts";

export type SearchMode = "obsidian" | "literal" | "regex";

const FIELDS: readonly Field[] = ["file", "path", "content"];
const UNIT_NAMES: readonly Unit[] = ["line", "block", "section", "task", "task-todo", "task-done"];
const OPERATORS = [...FIELDS, ...UNIT_NAMES, "tag", "match-case", "ignore-case"];
const CONSTANTS = new Map([
  ["TRUE", true],
  ["FALSE", false],
  ["EMPTY", null],
  ["null", null],
]);

const OR = /OR(?![^\s()"[\]])/y;
const NEGATION = /-(?=[^\s)\]])/y;
const OPERATOR = /([a-z][a-z-]*):/iy;
const CASE_OPERATOR = /((?:match|ignore)-case):/iy;
const PHRASE = /"((?:\\.?|[^"\\])*)"?/sy;
const REGEX = /\/((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\//sy;
/** The same with a character class left open, so that it is reported as a bad regex. */
const LOOSE_REGEX = /\/((?:\\.|[^/\\])+)\//sy;
const WIKILINK = /!?\[\[[^[\]]*\]\]/y;
const WORD = /[^\s()"[\]]+/y;
const PROPERTY_NAME = /[^\s()"[\]:]+/y;

interface Context {
  readonly caseSensitive: boolean;
  readonly depth: number;
  /** The operator, or the part of a `[name:value]`, that the parser is in. */
  readonly inside?: Field | Unit | "name" | "value";
}

export function parseQuery(text: string, mode: SearchMode, caseSensitive: boolean): Query {
  const tooLong = lengthFault(text.length);
  if (tooLong) throw invalidQuery(`it ${tooLong}`, LIMITS.queryLength.value);
  if (text === "") throw invalidQuery("it is empty. Give a word to search for.", 0);
  if (mode === "literal") return { type: "word", text, caseSensitive };
  if (mode === "regex") return { type: "field", field: "content", operand: regexTerm(text, caseSensitive, 0) };
  const source = new QuerySource(text);
  const query = parseAny(source, { caseSensitive, depth: 0 });
  const stray = source.peek();
  if (stray) throw invalidQuery(`"${stray}" closes nothing. Put it in double quotes to search for it.`, source.offset);
  return query;
}

function parseAny(source: QuerySource, context: Context): Query {
  const operands = [parseAll(source, context)];
  while (source.take(OR)) operands.push(parseAll(source, context));
  return operands.length === 1 ? (operands[0] as Query) : { type: "any", operands };
}

function parseAll(source: QuerySource, context: Context): Query {
  const operands = [parseOperand(source, context)];
  while (!atBoundary(source, context)) operands.push(parseOperand(source, context));
  return operands.length === 1 ? (operands[0] as Query) : { type: "all", operands };
}

function atBoundary(source: QuerySource, { inside }: Context): boolean {
  const next = source.peek();
  return next === "" || next === ")" || next === "]" || (next === ":" && inside === "name") || source.sees(OR);
}

function parseOperand(source: QuerySource, outer: Context): Query {
  if (atBoundary(source, outer)) throw invalidQuery("a word, phrase, regex or group is missing here.", source.offset);
  const start = source.offset;
  const tooDeep = depthFault(outer.depth);
  if (tooDeep) throw invalidQuery(`it ${tooDeep}`, start);
  const context = { ...outer, depth: outer.depth + 1 };
  const inProperty = context.inside === "name" || context.inside === "value";
  if (source.take(NEGATION)) return { type: "not", operand: parseOperand(source, context) };
  if (source.take(/\(/y)) return closedBy(")", parseAny(source, context), source, start);
  if (!source.sees(WIKILINK) && source.take(/\[/y)) {
    if (inProperty) throw invalidQuery('a property cannot be nested in another. Quote "[" to search for it.', start);
    return closedBy("]", parseProperty(source, context), source, start);
  }
  const operator = source.take(inProperty ? CASE_OPERATOR : OPERATOR)?.[1];
  if (operator) return parseOperator(operator.toLowerCase(), source, context, start);
  return (context.inside === "value" && parseValueTest(source)) || parseTerm(source, context);
}

function closedBy(closer: string, query: Query, source: QuerySource, start: number): Query {
  if (source.peek() !== closer) throw invalidQuery(`this bracket is never closed. Add a "${closer}".`, start);
  source.offset++;
  return query;
}

function parseProperty(source: QuerySource, context: Context): Query {
  const name = parseAny(source, { ...context, inside: "name" });
  const value = source.take(/:/y) ? parseAny(source, { ...context, inside: "value" }) : undefined;
  return { type: "property", name, value };
}

function parseOperator(name: string, source: QuerySource, context: Context, start: number): Query {
  if (!OPERATORS.includes(name)) {
    const advice = `Put the text in double quotes, or use [${name}:value] for a property.`;
    throw invalidQuery(`"${name}:" is not an operator (${OPERATORS.join(", ")}). ${advice}`, start);
  }
  if (name.endsWith("-case")) return parseOperand(source, { ...context, caseSensitive: name === "match-case" });
  if (context.inside && !(name === "section" && context.inside === "section")) {
    throw invalidQuery(`"${name}:" cannot be nested in "${context.inside}:". Put them side by side.`, start);
  }
  const field = FIELDS.find((candidate) => candidate === name);
  if (field) return { type: "field", field, operand: parseOperand(source, { ...context, inside: field }) };
  const unit = UNIT_NAMES.find((candidate) => candidate === name);
  if (unit) return { type: "unit", unit, operand: parseOperand(source, { ...context, inside: unit }) };
  const tag = source.take(/\s*(?!-)#?([^\s()"[\]#/][^\s()"[\]]*)/y)?.[1];
  if (tag === undefined) throw invalidQuery('"tag:" takes one bare tag, as in tag:a OR tag:b, or -tag:a.', start);
  return { type: "tag", name: tag.endsWith("/") ? tag.slice(0, -1) : tag };
}

function parseValueTest(source: QuerySource): Query | undefined {
  const start = source.offset;
  const comparison = source.take(/([<>])(=?)\s*/y);
  if (comparison) {
    if (comparison[2]) throw invalidQuery("there is no <= or >=. Use < or > with the next value.", start);
    const text = takePhrase(source) ?? source.take(WORD)?.[0];
    if (text === undefined) throw invalidQuery("a value to compare with is missing here.", source.offset);
    return { type: "comparison", operator: comparison[1] === "<" ? "<" : ">", text };
  }
  const value = CONSTANTS.get(source.take(WORD)?.[0] ?? "");
  if (value !== undefined) return { type: "constant", value };
  source.offset = start;
  return undefined;
}

function parseTerm(source: QuerySource, { caseSensitive, inside }: Context): TermQuery {
  const start = source.offset;
  const phrase = takePhrase(source);
  if (phrase !== undefined) return { type: "phrase", text: phrase, caseSensitive };
  const regex = (source.take(REGEX) ?? source.take(LOOSE_REGEX))?.[1];
  if (regex !== undefined) return regexTerm(regex, caseSensitive, start);
  const word = source.take(WIKILINK) ?? source.take(inside === "name" ? PROPERTY_NAME : WORD);
  return { type: "word", text: word?.[0] ?? "", caseSensitive };
}

function takePhrase(source: QuerySource): string | undefined {
  return source.take(PHRASE)?.[1]?.replace(/\\(.)/gs, "$1");
}

function regexTerm(text: string, caseSensitive: boolean, start: number): TermQuery {
  const term: TermQuery = { type: "regex", text, caseSensitive };
  try {
    regexOf(term);
    return term;
  } catch (error) {
    throw invalidQuery(`the regex is invalid (${(error as Error).message.split(": ").at(-1)}).`, start);
  }
}
