import { byPath } from "../../base/sorted.ts";
import type { Note } from "../../facts/note.ts";
import type { MeaningScores } from "./meaning-scores.ts";
import type { PassageIndex } from "./passage-index.ts";
import type { WordScores } from "./word-scores.ts";

/** The share of a score that comes from meaning, where there are embeddings. */
const MEANING_SHARE = 0.25;

/** A note or a page of a PDF that may answer a question, with its best chunk. */
export interface Match {
  readonly note: Note;
  readonly score: number;
  readonly chunk: number;
  /** Its meaning, more than its words, found that chunk. */
  readonly byMeaning: boolean;
}

/** Joins the scores by words and by meaning. The matches are in no order. */
export function matchesOf(
  { notes }: PassageIndex,
  { scores, bestChunks }: WordScores,
  { nearness }: MeaningScores,
): Match[] {
  const matches: Match[] = [];
  for (let number = 0; number < notes.length; number++) {
    const byWords = scores[number] as number;
    const note = byWords > 0 || nearness ? notes[number] : undefined;
    if (!note) continue;
    // A note without vectors is neither helped nor harmed.
    const near = nearness?.get(note.path);
    const score = near ? (1 - MEANING_SHARE) * byWords + MEANING_SHARE * near.score : byWords;
    const byMeaning = near !== undefined && 2 * MEANING_SHARE * near.score > score;
    if (score > 0) matches.push({ note, score, byMeaning, chunk: byMeaning ? near.chunk : (bestChunks[number] ?? 0) });
  }
  return matches;
}

/** One page, best first. Most notes match a little, so bare scores are sorted first, to find those worth sorting. */
export function bestOf(matches: readonly Match[], offset: number, count: number): Match[] {
  const scores = new Float64Array(matches.length);
  for (let at = 0; at < scores.length; at++) scores[at] = (matches[at] as Match).score;
  const least = scores.sort().at(-(offset + count)) ?? 0;
  return matches
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score || byPath(a.note, b.note))
    .slice(offset, offset + count);
}
