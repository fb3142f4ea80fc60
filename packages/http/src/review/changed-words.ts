import { diffArrays } from "diff";

/** From an offset up to another. */
export type Span = readonly [start: number, end: number];

/** A word, or one other character with its modifiers. In scripts that have no spaces, each character is a word. */
const SPACELESS = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const TOKEN = new RegExp(
  String.raw`\n|[[\p{L}\p{N}\p{M}\u200c\u200d]--${SPACELESS}]+|\p{RI}{2}|[^\n](?:[\p{M}\p{Emoji_Modifier}]|\u200d[^\n])*`,
  "gv",
);

const MOST_CHARS = 200_000;
const MOST_EDITS = 1_000;
/** With less of the shorter text in common, marks would only single out chance matches such as "the". */
const LEAST_SHARED = 0.4;

/**
 * What `before` loses and `after` gains. Both are empty for texts that are too unlike or too long to compare, or when
 * the `deadline` passes, which is a time as from `performance.now()`.
 */
export function findChangedWords(before: string, after: string, deadline: number): { lost: Span[]; gained: Span[] } {
  const none = { lost: [], gained: [] };
  const timeout = deadline - performance.now();
  if (!before || !after || before.length + after.length > MOST_CHARS || timeout <= 0) return none;
  const tokens = (text: string): string[] => text.match(TOKEN) ?? [];
  const changes = diffArrays(tokens(before), tokens(after), { timeout, maxEditLength: MOST_EDITS });
  if (!changes) return none;
  const shared = changes.flatMap(({ added, removed, value }) => (added || removed ? [] : value));
  const inkOf = (text: string) => text.replace(/\s/g, "").length;
  if (inkOf(shared.join("")) < LEAST_SHARED * Math.min(inkOf(before), inkOf(after))) return none;

  const spansOf = (text: string, own: "added" | "removed", other: "added" | "removed") => {
    const spans: Span[] = [];
    let end = 0;
    for (const change of changes.filter((change) => !change[other])) {
      const start = end;
      end += change.value.join("").length;
      if (!change[own]) continue;
      const last = spans.at(-1);
      // Neighbouring words read better as one mark.
      if (last && text.slice(last[1], start) === " ") spans[spans.length - 1] = [last[0], end];
      else spans.push([start, end]);
    }
    return spans;
  };
  return { lost: spansOf(before, "removed", "added"), gained: spansOf(after, "added", "removed") };
}
