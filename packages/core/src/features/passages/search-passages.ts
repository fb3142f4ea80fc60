import { type Call, Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { type PageInfo, type PageRequest, pageBounds } from "../../base/paging.ts";
import { lengthFault } from "../../base/query-faults.ts";
import { VaultError } from "../../base/vault-error.ts";
import { type ExclusionReport, type ExclusionRequest, withoutExcluded } from "../../engine/excluded-files.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { ANCHORS } from "../../facts/note-facts.ts";
import { type Scan, scanFor, scanIndex } from "../../facts/scan.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { canvasProse } from "../../formats/canvas/canvas-prose.ts";
import { plainHeadings } from "../../formats/markdown/plain-headings.ts";
import { isWithin, kindOf } from "../../path/names.ts";
import { type ClosestFinder, type FoundPassage, findNotes } from "../search/index.ts";
import type { PassageOptions } from "./embedder.ts";
import { Lexicon } from "./lexicon.ts";
import { bestOf, type Match, matchesOf } from "./matches.ts";
import { scoreMeaning } from "./meaning-scores.ts";
import { PASSAGE_INDEX, type PassageIndex } from "./passage-index.ts";
import { CHUNK_WORDS } from "./passage-segment.ts";
import { pickPassage, surroundings, type Wanted } from "./pick-passage.ts";
import type { SearchedPdfs } from "./search-pdfs.ts";
import { type SoughtWord, soughtByNote, soughtByQuestion } from "./sought-words.ts";
import { within } from "./within.ts";
import { scoreWords, type WordScores } from "./word-scores.ts";

/** Give `query` or `like`. */
export interface SearchPassagesRequest extends PageRequest, ExclusionRequest {
  /** Plain language. No mark in it is syntax. */
  readonly query?: string;
  /** The path of a note whose relatives are sought. */
  readonly like?: string;
  readonly directory?: string;
  /** In the search language. */
  readonly filter?: string;
  /** Also searches the pages of PDFs. The first such call starts reading them all, in the background. */
  readonly includePdfs?: boolean;
}

export interface SearchPassagesResult extends PageInfo, ExclusionReport {
  /** Best first: one for each note, and up to three pages of each PDF, whose `line` counts within its `page`. */
  readonly results: (FoundPassage & { readonly page?: number })[];
  readonly scan?: ScanReport;
}

const PAGE_SIZE = 10;
const CLOSEST_RESULTS = 3;

export async function searchPassages(
  view: VaultView,
  { embedder }: PassageOptions,
  request: SearchPassagesRequest,
  call: Call,
): Promise<SearchPassagesResult> {
  const asked = await readAsked(view, request);
  const directory = await view.files.findFolder(request.directory ?? "");
  const among = { directory, kinds: PASSAGE_INDEX.reads?.kinds };
  const filtered = request.filter?.trim() ? await findNotes(view, request.filter, among, call) : undefined;
  const passing = filtered && new Set(filtered.matches.map(({ path }) => path));

  // Rarity is judged on the whole vault, whatever part of it is searched.
  const snapshot = await view.snapshot(call);
  const { value: noteIndex, scan } = await scanIndex(view, snapshot, PASSAGE_INDEX, call);
  const pdfs = request.includePdfs
    ? await (await import("./search-pdfs.ts")).openPdfs(view, noteIndex, directory, call)
    : undefined;
  const index = pdfs?.index ?? noteIndex;

  const sought = await (typeof asked === "string"
    ? soughtByQuestion(index, asked, call)
    : soughtByNote(index, asked.get(CHUNK_WORDS), call));
  const words = await scoreWords(index, sought, call);
  const meaning = embedder ? await scoreMeaning(view, { embedder, snapshot }, asked, call) : {};
  const likedPath = typeof asked === "string" ? undefined : asked.path;
  const matches = matchesOf(noteIndex, words, meaning)
    .filter(({ note: { path } }) => path !== likedPath && isWithin(path, directory) && (passing?.has(path) ?? true))
    .concat((await pdfs?.match(words, request.filter)) ?? []);
  const { kept, excluded, warnings = [] } = await withoutExcluded(view, request, matches, ({ note }) => note.path);

  const { start, end, ...paging } = pageBounds(kept.length, request, PAGE_SIZE);
  const best = bestOf(kept, start, end - start);
  const results = await passagesOf(scan, best, wantedOf(index, sought, words), pdfs, call);
  if (meaning.warning) warnings.push(meaning.warning);
  const notesReport = scan.report?.incomplete ? scan.report : (filtered?.scan.report ?? scan.report);
  const report = pdfs ? pdfs.report(notesReport, scan.notes.length) : notesReport;
  return {
    ...paging,
    results,
    ...(excluded && { excluded }),
    ...(warnings.length > 0 && { warnings }),
    ...(report && { scan: report }),
  };
}

/**
 * The `closest` of a text search without matches; none if the index is not ready in time. It is given no embedder, so
 * that a text search sends nothing anywhere.
 */
export async function findClosest(
  view: VaultView,
  ...[request, call]: Parameters<ClosestFinder>
): ReturnType<ClosestFinder> {
  const { indexes } = view.facts;
  const snapshot = await view.snapshot(call);
  indexes.catchUp(PASSAGE_INDEX, async (call) => (await scanFor(view, snapshot, PASSAGE_INDEX, call)).notes);
  const caughtUp = Promise.resolve(indexes.caughtUp(PASSAGE_INDEX)).then(() => true);
  if (!(await within(caughtUp, LIMITS.closestWait.value, call))) return [];
  const { results } = await searchPassages(view, {}, { ...request, limit: CLOSEST_RESULTS }, call);
  return results;
}

/** The question, or the note whose relatives are sought. */
async function readAsked(view: VaultView, { query, like }: SearchPassagesRequest): Promise<string | NoteWithText> {
  const question = query?.trim();
  if (question && !like) {
    const tooLong = lengthFault(question.length);
    if (tooLong) throw new VaultError("input.invalid", `The query ${tooLong}`, { argument: "query" });
    return question;
  }
  if (question || !like) {
    throw new VaultError("input.invalid", "Give either query, a question in plain words, or like, the path of a note.");
  }
  const file = await view.files.readText(like);
  if (kindOf(file.path) === "note") return view.facts.noteFrom(file, [CHUNK_WORDS]);
  throw new VaultError("input.invalid", `"${file.path}" is not a note. Give like a .md file.`, { argument: "like" });
}

function wantedOf(index: PassageIndex, sought: readonly SoughtWord[], { worths }: WordScores): Wanted {
  const lexicon = new Lexicon(index);
  const bySpelling = new Map<string, number[]>();
  for (const [number, { forms }] of sought.entries()) {
    for (const spelling of lexicon.spellingsOf(forms)) {
      bySpelling.set(spelling, [...(bySpelling.get(spelling) ?? []), number]);
    }
  }
  return { bySpelling, worths };
}

/** A canvas has no heading to read by, and its `line` is that of the card in the JSON. */
function pickFromCanvas({ path, text: json }: NoteWithText, chunk: number, wanted: Wanted) {
  const { text, fileLines } = canvasProse(json);
  const passage = pickPassage({ path, text, span: surroundings(text, chunk, false), headings: [] }, wanted);
  return { ...passage, line: fileLines[passage.line - 1] ?? 1 };
}

async function passagesOf(
  scan: Scan,
  matches: readonly Match[],
  wanted: Wanted,
  pdfs: SearchedPdfs | undefined,
  call: Call,
) {
  const passages: SearchPassagesResult["results"] = [];
  const pacer = new Pacer(call);
  for (const { note, score, chunk, byMeaning } of matches) {
    if (pacer.due) await pacer.pause();
    const rounded = Number(score.toPrecision(3));
    if (pdfs && note.kind === "attachment") {
      passages.push({ path: note.path, ...pdfs.pickPassage(note, chunk, wanted), score: rounded });
      continue;
    }
    const opened = await scan.open(note);
    if (!opened) continue;
    const { path, text } = opened;
    if (opened.kind === "canvas") {
      passages.push({ path, ...pickFromCanvas(opened, chunk, wanted), score: rounded });
      continue;
    }
    const span = surroundings(text, chunk, byMeaning);
    const headings = plainHeadings(text, span.end) ?? (await scan.open(opened, [ANCHORS]))?.get(ANCHORS).headings ?? [];
    const source = { path, text, span, headings };
    passages.push({ path, ...pickPassage(source, wanted), score: rounded });
  }
  return passages;
}
