import { BACKGROUND_SLICE_MS, type Call, Pacer, untilCancelled } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { Evaluation } from "../../engine/evaluation.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { type Note, NoteWithText } from "../../facts/note.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { isWithin } from "../../path/names.ts";
import { openPdfScan, PDF_TEXT, type PdfScan } from "../pdf/index.ts";
import { factsFor, noteTest, parseQuery } from "../search/index.ts";
import { PassageIndex } from "./passage-index.ts";
import { chunksOfPdf, PDF_INDEX } from "./pdf-index.ts";
import { pickPassage, surroundings, type Wanted } from "./pick-passage.ts";
import { within } from "./within.ts";
import type { WordScores } from "./word-scores.ts";

/** A PDF gives so many pages at most, so that a book leaves room for notes. Each must be nearly as good as its best. */
const PAGES = { most: 3, leastShare: 0.7 };

const INDEXING_GAP_MS = 1_000;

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
    indexes.catchUp(PDF_INDEX, (background) => readAndIndex(view, scan, directory, background));
    await within(Promise.resolve(indexes.caughtUp(PDF_INDEX)), Math.min(100, deadline - performance.now()), call);
  }
  // The last files are still being indexed, which need not be done twice.
  if (scan.pending.length === 0) await untilCancelled(indexes.caughtUp(PDF_INDEX), call);
  // Both are taken at one moment, so that the report names each PDF that the index lacks.
  const [read, tally] = [scan.notes, scan.tally(directory)];
  const pdfs = await indexes.of(PDF_INDEX, read, call);
  const index = view.facts.remember("notes and pdfs", [notes, pdfs], () =>
    pdfs.noteCount === 0 ? notes : new PassageIndex([...notes.segments, ...pdfs.segments]),
  );
  const pagesOf = chunkPagesIn(view);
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
        if (!passes || (await passes(pdf))) matches.push(...bestPages(index, number, words, pagesOf));
      }
      return matches;
    },
    pickPassage(pdf, chunk, wanted) {
      const pages = pagesOf(pdf);
      const page = pages[chunk] ?? 1;
      const text = pdf.get(PDF_TEXT).pages[page - 1] ?? "";
      const span = surroundings(text, chunk - pages.indexOf(page), false);
      return { page, ...pickPassage({ path: pdf.path, text, span, headings: [] }, wanted) };
    },
    report: tally.addTo,
  };
}

/** The index keeps up with the reading, so that no question has to wait for much of it. */
async function readAndIndex(view: VaultView, scan: PdfScan, directory: string, call: Call): Promise<Note[]> {
  let indexedAt = performance.now();
  await scan.read(directory, call, async () => {
    if (performance.now() < indexedAt + INDEXING_GAP_MS) return;
    await view.facts.indexes.of(PDF_INDEX, scan.notes, call, 4 * BACKGROUND_SLICE_MS);
    indexedAt = performance.now();
  });
  return scan.notes;
}

/** The page of each chunk of a PDF. */
type ChunkPages = (pdf: Note) => Uint32Array;

/** Cutting a book into chunks takes longer than a question should, so the registry keeps this for as long as the PDF. */
function chunkPagesIn(view: VaultView): ChunkPages {
  const known = view.facts.remember("pages of chunks", [], () => new WeakMap<Note, Uint32Array>());
  return (pdf) => {
    const pages = known.get(pdf) ?? Uint32Array.from(chunksOfPdf(pdf), ({ page }) => page);
    known.set(pdf, pages);
    return pages;
  };
}

/** The best chunk of each of a PDF's best pages. One that only its name found gives its first. */
function bestPages(
  { notes, firstSlots, owners }: PassageIndex,
  number: number,
  words: WordScores,
  pagesOf: ChunkPages,
): PageMatch[] {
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
  const pages = pagesOf(note);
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
