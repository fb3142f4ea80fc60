import type { Span } from "../../base/span.ts";
import { WORTH_CACHING } from "../../facts/cache-writer.ts";
import type { Note } from "../../facts/note.ts";
import { defineIndex } from "../../facts/vault-index.ts";
import { stemOf } from "../../path/names.ts";
import { PDF_TEXT } from "../pdf/index.ts";
import { chunksOf } from "./chunks.ts";
import { indexOfWords, type PassageIndex } from "./passage-index.ts";
import { wordsOf } from "./words.ts";

export interface PageChunk extends Span {
  /** From 1. */
  readonly page: number;
  /** All of the page. */
  readonly text: string;
}

/** The chunks of a PDF, in the order of their slots. None reaches over the end of a page. */
export function* chunksOfPdf(pdf: Note): Iterable<PageChunk> {
  for (const [at, text] of pdf.get(PDF_TEXT).pages.entries()) {
    for (const span of chunksOf(text)) yield { ...span, page: at + 1, text };
  }
}

/** A word that is hyphenated at the end of a line. Its halves count too, since they may be words: "well-known". */
const HYPHENATED = /(?<!\p{L})(\p{L}{2,30})[-\u2010\u00ad]\n(\p{Ll}{2,30})/gu;

/** In these scripts, a line may end inside any word. */
const BREAK_IN_WORD = /(?<=[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff])\n(?=[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff])/g;

function wordsOfChunk({ text, start, end }: PageChunk): string[] {
  const lines = text.slice(start, end);
  const joined = /[-\u2010\u00ad]\n/.test(lines)
    ? Array.from(lines.matchAll(HYPHENATED), ([, first, second]) => `${first}${second}`)
    : [];
  return wordsOf([lines.replace(BREAK_IN_WORD, ""), ...joined].join("\n"));
}

function* wordsOfPdf(pdf: Note): Iterable<readonly string[]> {
  yield wordsOf(stemOf(pdf.path));
  for (const chunk of chunksOfPdf(pdf)) yield wordsOfChunk(chunk);
}

/** From the middle, since a title page and a table of contents have few of the small words that tell a language. */
function sampleOf(pdf: Note): string[][] {
  const { pages } = pdf.get(PDF_TEXT);
  const middle = Math.max(0, Math.floor(pages.length / 2) - 1);
  return pages.slice(middle, middle + 4).map((text) => wordsOf(text.slice(0, 4_000)));
}

/** Apart from the index of notes, so that a question without PDFs is not swayed by them. */
export const PDF_INDEX = defineIndex<PassageIndex>({
  name: "pdf index",
  reads: { kinds: ["attachment"], facts: [PDF_TEXT] },
  // Segments are small, since they are finished and merged on the main thread.
  ...indexOfWords(
    { mostSlots: 1_500, wordsOf: wordsOfPdf, sampleOf },
    { isSaved: (pdf) => !pdf.get(PDF_TEXT).isProvisional, weight: WORTH_CACHING },
  ),
});
