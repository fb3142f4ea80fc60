import type { Edge } from "@vault/core";
import { isText, type ReadNote, startsAlike, withoutSuffix, wordsOf } from "./reached-text.ts";

/** A vault at one moment. */
export interface State {
  /** Undefined for a file that is missing. */
  note(path: string): ReadNote | undefined;
  edges(path: string): Promise<readonly Edge[]>;
}

/** Text has gone from one note to another. */
export interface Rearrangement {
  readonly from: string;
  readonly to: string;
  readonly before: State;
  readonly after: State;
  /** The receipt warns that properties of `from` were not taken. */
  readonly dropsProperties: boolean;
  /** The receipt warns that `from` was a copy, of which only what differs was added. */
  readonly joinsCopy: boolean;
}

/** Each line of the two notes' bodies has to be in one of them afterwards, as often as it was unless one was a copy. */
export function findLostLines({ from, to, before, after, joinsCopy }: Rearrangement): {
  lines: number;
  lost: string[];
} {
  const linesIn = (state: State) =>
    [from, to]
      .flatMap((path) => state.note(path)?.bodyWithJoinedHeadings ?? [])
      .map(wordsOf)
      .filter(isText);
  const found = new Map<string, number>();
  const count = (words: string, by: number) => found.set(words, (found.get(words) ?? 0) + by);
  const [old, now] = [linesIn(before), linesIn(after)];
  for (const words of now) count(words, 1);
  for (const words of joinsCopy ? new Set(old) : old) count(words, -1);
  for (const [words, surplus] of [...found])
    if (surplus > 0 && withoutSuffix(words) !== words) count(withoutSuffix(words), surplus);
  return { lines: old.length, lost: [...found].flatMap(([words, surplus]) => (surplus < 0 ? words : [])) };
}

/** Follows each link of one file that resolved. */
export async function followLinks(change: Rearrangement, path: string) {
  const { from, to, before, after } = change;
  const isOwn = path === from || path === to;
  const old = await before.edges(path);
  const now = isOwn ? [...(await after.edges(from)), ...(await after.edges(to))] : await after.edges(path);
  const lineOf = (state: State, edge: Edge): string => {
    const note = state.note(edge.from);
    return edge.line <= (note?.headLines ?? 0) ? "a property" : wordsOf(note?.lines[edge.line - 1] ?? "");
  };
  const byLine = new Map<string, Edge[]>();
  for (const edge of isOwn ? now : []) {
    const line = lineOf(after, edge);
    for (const key of new Set([line, withoutSuffix(line)])) byLine.get(key)?.push(edge) ?? byLine.set(key, [edge]);
  }
  const result = { links: 0, anchors: 0, astray: [] as Edge[] };
  for (const [index, edge] of old.entries()) {
    const subpath = subpathOf(edge, before);
    const text = edge.to?.endsWith(".md") ? before.note(edge.to)?.reach(subpath) : undefined;
    // A link within a note that reaches no anchor has not resolved.
    if (edge.to === null || (!text && edge.link.startsWith("#"))) continue;
    const file = edge.to === from && !after.note(from) ? to : edge.to;
    const arrives = (next: Edge): boolean => {
      if (!text || next.to === null) return next.to === file;
      const isRightFile = next.to === file || (edge.to === from && next.to === to);
      return isRightFile && startsAlike(text, after.note(next.to)?.reach(subpathOf(next, after)));
    };
    const line = lineOf(before, edge);
    if (path === from && line === "a property" && change.dropsProperties) continue;
    result.links++;
    result.anchors += Number(text !== undefined);
    if (!(isOwn ? (byLine.get(line) ?? []) : now.slice(index, index + 1)).some(arrives)) result.astray.push(edge);
  }
  return result;
}

function subpathOf({ from, link, line }: Edge, state: State): string {
  const subpath = /#.*/s.exec(link)?.[0] ?? "";
  if (!subpath.includes("%") || state.note(from)?.lines[line - 1]?.includes(`[[${link}`)) return subpath;
  return subpath.replace(/(?:%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll("%", ""), "hex").toString());
}
