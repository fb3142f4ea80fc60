import { LIMITS } from "../../../base/limits.ts";
import { lengthFault } from "../../../base/query-faults.ts";
import { LINK, STRING, sticky, TAG, unquote } from "./literals.ts";
import { isAtReservedWord, parseExpression, parseLabel } from "./parse-expression.ts";
import type { Command, NamedExpression, Query, RowQuery, SortKey, Source } from "./query.ts";
import { AND_OR, invalidQuery, Reader } from "./reader.ts";

const SPACE_OR_COMMENT = /\s+|\/\/[^\n]*/y;
const SOURCE_TAG = sticky(TAG);
const SOURCE_FOLDER = sticky(STRING);
const SOURCE_LINK = sticky(`(?!!)${LINK}`);

/** Takes a query, or an inline query with its `=`. Throws `dataview_query.invalid_query`, and nothing else. */
export function parseQuery(text: string): Query {
  const tooLong = lengthFault(text.length);
  if (tooLong) throw invalidQuery(text, LIMITS.queryLength.value, `The query ${tooLong}`);
  const reader = new Reader(text);
  if (!reader.takeSpaced("=")) return parseRowQuery(reader);
  const query = { type: "inline", at: reader.at, expression: parseExpression(reader) } as const;
  reader.skipSpace();
  if (!reader.isAtEnd) throw reader.expected("an operator or the end");
  return query;
}

function skipComments(reader: Reader): void {
  while (reader.take(SPACE_OR_COMMENT));
}

function parseRowQuery(reader: Reader): RowQuery {
  skipComments(reader);
  const { at } = reader;
  const type = reader.take(/(?:table|list|task|calendar)(?!\S)/iy)?.toLowerCase() as RowQuery["type"] | undefined;
  if (!type) throw reader.expected("TABLE, LIST, TASK or CALENDAR", "An inline query starts with =.");
  reader.skipSpace();
  const withoutId = (type === "table" || type === "list") && reader.take(/without\s+id\s*/iy) !== undefined;
  const columns = parseColumns(reader, type);
  skipComments(reader);
  const source = reader.take(/from(?:\s+|$)/iy) ? parseSource(reader) : undefined;
  const commands: Command[] = [];
  for (skipComments(reader); !reader.isAtEnd; skipComments(reader)) commands.push(parseCommand(reader));
  return { type, at, withoutId, columns, source, commands };
}

function parseColumns(reader: Reader, type: RowQuery["type"]): NamedExpression[] {
  const hasNone = reader.isAtEnd || isAtReservedWord(reader) || reader.peek(/\/\//y);
  if (type === "task" || (hasNone && type !== "calendar")) return [];
  if (type === "table") return reader.separated(() => parseNamed(reader));
  return [{ name: "", expression: parseExpression(reader) }];
}

function parseNamed(reader: Reader): NamedExpression {
  const start = reader.at;
  const expression = parseExpression(reader);
  const lines = reader.text.slice(start, reader.at).split(/[\r\n]+/);
  return {
    name: reader.take(/\s+as\s+/iy) ? parseLabel(reader) : lines.map((line) => line.trim()).join(""),
    expression,
  };
}

function parseSortKey(reader: Reader): SortKey {
  const expression = parseExpression(reader);
  const direction = reader.takeSpaced(/(?:asc|desc)(?:ending)?/iy) ?? "asc";
  return { expression, descending: /^d/i.test(direction) };
}

function parseCommand(reader: Reader): Command {
  const { at } = reader;
  const keyword = reader.take(/(?:where|sort|limit|group by|flatten)(?:\s+|$)/iy);
  const type = keyword?.trim().toUpperCase() as Command["type"] | undefined;
  switch (type) {
    case "WHERE":
    case "LIMIT":
      return { type, at, expression: parseExpression(reader) };
    case "SORT":
      return { type, at, keys: reader.separated(() => parseSortKey(reader)) };
    case "GROUP BY":
    case "FLATTEN":
      return { type, at, ...parseNamed(reader) };
    default:
      throw reader.expected("WHERE, SORT, GROUP BY, FLATTEN, LIMIT or the end", adviceForCommand(reader));
  }
}

function adviceForCommand(reader: Reader): string {
  if (reader.peek(/from\b/iy)) return "FROM comes once, before all other commands.";
  const followsSort = /^\s*(?:list|table)\s+sort\s+$/i.test(reader.text.slice(0, reader.at));
  return followsSort ? 'SORT is read as a field here. Put FROM "" before it.' : "";
}

const parseSource = (reader: Reader): Source => reader.chain(AND_OR, () => parseSourceAtom(reader));

function parseSourceAtom(reader: Reader): Source {
  if (reader.take("(")) return reader.enclosed(")", () => parseSource(reader));
  if (reader.take(/[-!]/y)) return { type: "not", operand: reader.nested(() => parseSourceAtom(reader)) };
  if (reader.take("outgoing("))
    return { type: "outgoing", written: reader.enclosed(")", () => parseSourceLink(reader)) };
  if (reader.peek(SOURCE_LINK)) return { type: "incoming", written: parseSourceLink(reader) };
  const tag = reader.take(SOURCE_TAG);
  if (tag) return { type: "tag", written: tag };
  const folder = reader.take(SOURCE_FOLDER);
  if (folder) return { type: "folder", written: unquote(folder) };
  throw reader.expected('a source: "folder", #tag, [[note]] or outgoing([[note]])');
}

function parseSourceLink(reader: Reader): string {
  const link = reader.take(SOURCE_LINK);
  if (link === undefined) throw reader.expected("a [[link]]");
  return link;
}
