import { LIMITS } from "@vault/core";
import type { StructuredPatchHunk } from "diff";
import { unseenRuns } from "../pages/index.ts";
import { findChangedWords, type Span } from "./changed-words.ts";

/** A line of a diff as it is shown, or as much of a long one as fits. */
export interface Row {
  readonly kind: "kept" | "removed" | "added" | "remark";
  /** In the old text for a removed line, and otherwise in the new. */
  readonly number?: number;
  readonly text: string;
  /** The changed words. They may reach outside `text`. */
  readonly marks: readonly Span[];
}

interface Line extends Omit<Row, "marks"> {
  /** Put off until the line is shown. */
  readonly findMarks?: () => readonly Span[];
}

/** What a row or a badge counts for besides its text, so that a part with many of them is bounded too. */
const MARKUP_CHARS = 80;
/** Only a line that counts for more than this is ever divided between parts. */
const UNDIVIDED_CHARS = 2_000;

/** One part of a file's diff, counted from 0, and how many parts it has. Each character is in exactly one. */
export function readPart(hunks: readonly StructuredPatchHunk[], wanted: number, deadline: number) {
  const rows: Row[] = [];
  let [parts, room] = [0, 0];
  for (const { kind, number, text, findMarks } of linesOf(hunks, deadline)) {
    let start = 0;
    do {
      if (room < UNDIVIDED_CHARS) [parts, room] = [parts + 1, LIMITS.reviewDiffChars.value];
      const { end, cost } = fit(text, start, room);
      if (parts - 1 === wanted) {
        const marks = findMarks?.().map(([from, to]): Span => [from - start, to - start]) ?? [];
        rows.push({ kind, number, text: text.slice(start, end), marks });
      }
      room -= cost;
      start = end;
    } while (start < text.length);
  }
  return { rows, parts };
}

/** How far a row that begins at `start` may reach. It never ends within a surrogate pair. */
function fit(text: string, start: number, room: number): { end: number; cost: number } {
  let markup = MARKUP_CHARS;
  for (const { index } of unseenRuns(text.slice(start, start + room))) {
    if (index + markup >= room) return { end: start + index, cost: room };
    markup += MARKUP_CHARS;
  }
  let end = Math.min(text.length, start + room);
  if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
  return { end, cost: end - start + markup };
}

const isEndMark = (line: string | undefined): boolean => line?.startsWith("\\") === true;

function* linesOf(hunks: readonly StructuredPatchHunk[], deadline: number): Generator<Line> {
  // A carriage return is news only where some lines have one and others do not.
  const isCrlf = hunks.every(({ lines }) =>
    lines.every((line, at) => line.endsWith("\r") || isEndMark(line) || isEndMark(lines[at + 1])),
  );
  let next = 1;
  for (const { lines, oldStart, oldLines, newStart, newLines } of hunks) {
    const skipped = newStart - next;
    if (skipped > 0) yield { kind: "remark", text: `${skipped} unchanged ${skipped === 1 ? "line" : "lines"}` };
    let oldNext = oldStart;
    next = newStart;
    let [removed, added]: [string[], string[]] = [[], []];
    const takeChanged = () => {
      const changed = changedLines({ texts: removed, first: oldNext }, { texts: added, first: next }, deadline);
      [oldNext, next, removed, added] = [oldNext + removed.length, next + added.length, [], []];
      return changed;
    };
    for (const [at, line] of lines.entries()) {
      const text = line.slice(1, isCrlf && !isEndMark(lines[at + 1]) ? -1 : undefined);
      if (line.startsWith("-")) removed.push(text);
      else if (line.startsWith("+")) added.push(text);
      else if (!isEndMark(line)) {
        yield* takeChanged();
        oldNext++;
        yield { kind: "kept", number: next++, text };
      }
    }
    yield* takeChanged();
    const [unended, alsoUnended] = lines.filter((_, at) => isEndMark(lines[at + 1]));
    if (unended && !unended.startsWith(" ") && !alsoUnended && oldLines > 0 && newLines > 0) {
      yield { kind: "remark", text: `The file ${unended.startsWith("-") ? "gains a" : "loses its"} final line break` };
    }
  }
}

interface Side {
  readonly texts: readonly string[];
  readonly first: number;
}

/** Lines that are replaced together are compared as one text, since words may have moved between them. */
function* changedLines(removed: Side, added: Side, deadline: number): Generator<Line> {
  let words: ReturnType<typeof findChangedWords> | undefined;
  for (const [kind, { texts, first }] of [
    ["removed", removed],
    ["added", added],
  ] as const) {
    let end = -1;
    for (const [index, text] of texts.entries()) {
      const start = end + 1;
      end = start + text.length;
      const findMarks = () => {
        words ??= findChangedWords(removed.texts.join("\n"), added.texts.join("\n"), deadline);
        return (kind === "removed" ? words.lost : words.gained)
          .filter(([from, to]) => to > start && from < start + text.length)
          .map(([from, to]): Span => [from - start, to - start]);
      };
      yield { kind, number: first + index, text, findMarks };
    }
  }
}
