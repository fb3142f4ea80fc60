import { type Call, Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { Evaluation } from "../../engine/evaluation.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { type Note, NoteWithText } from "../../facts/note.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { isWithin } from "../../path/names.ts";
import { openPdfScan, PDF_TEXT } from "../pdf/index.ts";
import { factsFor, noteTest, parseQuery } from "../search/index.ts";
import { PassageIndex } from "./passage-index.ts";
import { chunksOfPdf, PDF_INDEX } from "./pdf-index.ts";
import { pickPassage, surroundings, type Wanted } from "./pick-passage.ts";
import { within } from "./within.ts";
import type { WordScores } from "./word-scores.ts";

/** A PDF gives so many pages at most, so that a book leaves room for notes. Each must be nearly as good as its best. */
const PAGES = { most: 3, leastShare: 0.7 };

export interface PageMatch {
  readonly note: Note;
  readonly score: number;
  /** Its number among all chunks of the PDF. */
  readonly chunk: number;
  readonly byMeaning: false;
}

/** The part that PDFs take in one question. */
export interface SearchedPdfs {
  /** Of the notes, under their own numbers, and then the PDFs. */
  readonly index: PassageIndex;
  match(words: WordScores, filter: string | undefined): Promise<PageMatch[]>;
  pickPassage(pdf: Note, chunk: number, wanted: Wanted): ReturnType<typeof pickPassage> & { page: number };
  /** Adds what is missing of the PDFs to the report on so many notes. */
  report(ofNotes: ScanReport | undefined, notes: number): ScanReport | undefined;
}

/** Waits a while for the PDFs that have not been read, which goes on in the background, and searches those that have. */
export async function openPdfs(
  view: VaultView,
  notes: PassageIndex,
  directory: string,
  call: Call,
): Promise<SearchedPdfs> {
  const { indexes } = view.facts;
  const snapshot = await view.snapshot(call);
  const scan = await openPdfScan(view, snapshot);
  await indexes.restore(PDF_INDEX, () => snapshot);
  const deadline = performance.now() + LIMITS.pdfWait.value;
  const isWaiting = () => scan.pending.some(({ path }) => isWithin(path, directory));
  while (isWaiting() && performance.now() < deadline && !indexes.stopping.aborted) {
    indexes.catchUp(PDF_INDEX, async (background) => {
      await scan.read(directory, background);
      return scan.notes;
    });
    await within(Promise.resolve(indexes.caughtUp(PDF_INDEX)), Math.min(100, deadline - performance.now()), call);
  }
  // Both are taken at one moment, so that the report names each PDF that the index lacks.
  const [read, tally] = [scan.notes, scan.tally(directory)];
  const pdfs = await indexes.of(PDF_INDEX, read, call);
  const index = view.facts.remember("notes and pdfs", [notes, pdfs], () =>
    pdfs.noteCount === 0 ? notes : new PassageIndex([...notes.segments, ...pdfs.segments]),
  );
  return {
    index,
    async match(words, filter) {
      const passes = filter?.trim() ? filterOf(view, filter, call) : undefined;
      const matches: PageMatch[] = [];
      const pacer = new Pacer(call);
      for (let number = notes.notes.length; number < index.notes.length; number++) {
        const pdf = index.notes[number];
        if (!pdf || words.scores[number] === 0 || !isWithin(pdf.path, directory)) continue;
        if (pacer.due) await pacer.pause();
        if (!passes || (await passes(pdf))) matches.push(...bestPages(index, number, words));
      }
      return matches;
    },
    pickPassage(pdf, wantedChunk, wanted) {
      let at = 0;
      for (const { page, chunk, text } of chunksOfPdf(pdf)) {
        if (at++ < wantedChunk) continue;
        const span = surroundings(text, chunk, false);
        return { page, ...pickPassage({ path: pdf.path, text, span, headings: [] }, wanted) };
      }
      throw new Error("The index of PDFs does not fit their text.");
    },
    report: tally.addTo,
  };
}

/** The best chunk of each of a PDF's best pages. One that only its name found gives its first. */
function bestPages({ notes, firstSlots, owners }: PassageIndex, number: number, words: WordScores): PageMatch[] {
  const note = notes[number] as Note;
  const first = (firstSlots[number] as number) + 1;
  const best = words.chunkScore(first + (words.bestChunks[number] as number));
  const match = (chunk: number): PageMatch => {
    const score = (words.scores[number] as number) - (best - words.chunkScore(first + chunk));
    return { note, chunk, score, byMeaning: false };
  };
  const good: number[] = [];
  for (let slot = first; best > 0 && owners[slot] === number; slot++) {
    if (words.chunkScore(slot) >= PAGES.leastShare * best) good.push(slot - first);
  }
  if (good.length <= 1) return [match(good[0] ?? 0)];
  const pages = Array.from(chunksOfPdf(note), ({ page }) => page);
  const byPage = new Map<number | undefined, PageMatch>();
  for (const found of good.map(match).sort((a, b) => b.score - a.score)) {
    if (byPage.size < PAGES.most && !byPage.has(pages[found.chunk])) byPage.set(pages[found.chunk], found);
  }
  return [...byPage.values()];
}

/** To the search language, a PDF has a path, a name and text, but no tag, property or task. */
function filterOf(view: VaultView, filter: string, call: Call): (pdf: Note) => Promise<boolean> {
  const query = parseQuery(filter, "obsidian", false);
  const test = noteTest(query);
  const evaluation = new Evaluation(view.guard, "search_text", call);
  return async (pdf) => {
    const blank = await view.facts.noteFrom({ path: pdf.path, stat: pdf.stat, text: "" }, factsFor(query));
    const note = new NoteWithText(blank.lasting, `\n${pdf.get(PDF_TEXT).pages.join("\n")}`, await view.parser());
    for (const fact of factsFor(query)) if (fact.transient) note.keep(fact, blank.get(fact));
    let passes = false;
    evaluation.run(() => {
      passes = test(note);
    });
    return passes;
  };
}
