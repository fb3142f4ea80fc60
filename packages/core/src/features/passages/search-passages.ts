import { type Call, Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { takePage } from "../../base/paging.ts";
import { lengthFault } from "../../base/query-faults.ts";
import { byPath } from "../../base/sorted.ts";
import { VaultError } from "../../base/vault-error.ts";
import { withoutExcluded } from "../../engine/excluded-files.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { Note, NoteWithText } from "../../facts/note.ts";
import { ANCHORS } from "../../facts/note-facts.ts";
import { type Scan, scanFor, scanIndex } from "../../facts/scan.ts";
import { plainHeadings } from "../../formats/markdown/plain-headings.ts";
import { isWithin, kindOf } from "../../path/names.ts";
import { type ClosestFinder, findNotes } from "../search/index.ts";
import type { PassageOptions } from "./embedder.ts";
import { Lexicon } from "./lexicon.ts";
import { type MeaningScores, scoreMeaning } from "./meaning-scores.ts";
import { PASSAGE_INDEX, type PassageIndex } from "./passage-index.ts";
import type { SearchPassagesRequest, SearchPassagesResult } from "./passage-search.ts";
import { CHUNK_WORDS } from "./passage-segment.ts";
import { pickPassage, surroundings, type Wanted } from "./pick-passage.ts";
import type { SearchedPdfs } from "./search-pdfs.ts";
import { type SoughtWord, soughtByNote, soughtByQuestion } from "./sought-words.ts";
import { within } from "./within.ts";
import { scoreWords, type WordScores } from "./word-scores.ts";

const PAGE_SIZE = 10;
const CLOSEST = 3;

/** The share of a score that comes from meaning, where there are embeddings. */
const MEANING_SHARE = 0.25;

interface Match {
  readonly note: Note;
  readonly score: number;
  readonly chunk: number;
  /** Its meaning, more than its words, found that chunk. */
  readonly byMeaning: boolean;
}

export async function searchPassages(
  view: VaultView,
  { embedder }: PassageOptions,
  request: SearchPassagesRequest,
  call: Call,
): Promise<SearchPassagesResult> {
  const asked = await readAsked(view, request);
  const directory = await view.files.findFolder(request.directory ?? "");
  const filtered = request.filter?.trim() ? await findNotes(view, request.filter, { directory }, call) : undefined;
  const passing = filtered && new Set(filtered.matches.map(({ path }) => path));
  // Rarity is judged on the whole vault, whatever part of it is searched.
  const snapshot = await view.snapshot(call);
  const { value: notes, scan } = await scanIndex(view, snapshot, PASSAGE_INDEX, call);
  const pdfs = request.includePdfs
    ? await (await import("./search-pdfs.ts")).openPdfs(view, notes, directory, call)
    : undefined;
  const index = pdfs?.index ?? notes;
  const sought = await (typeof asked === "string"
    ? soughtByQuestion(index, asked, call)
    : soughtByNote(index, asked.get(CHUNK_WORDS), call));
  const words = await scoreWords(index, sought, call);
  const meaning = embedder ? await scoreMeaning(view, { embedder, snapshot }, asked, call) : {};
  const own = typeof asked === "string" ? undefined : asked.path;
  const matches = matchesOf(notes, words, meaning)
    .filter(({ note: { path } }) => path !== own && isWithin(path, directory) && (passing?.has(path) ?? true))
    .concat((await pdfs?.match(words, request.filter)) ?? []);
  const { kept, excluded, warnings = [] } = await withoutExcluded(view, request, matches, ({ note }) => note.path);
  const { page, ...paging } = takePage(kept, request, PAGE_SIZE);
  const best = bestOf(kept, request.offset ?? 0, page.length);
  const results = await passagesOf(scan, best, wantedOf(index, sought, words), pdfs, call);
  if (meaning.warning) warnings.push(meaning.warning);
  const ofNotes = scan.report?.incomplete ? scan.report : (filtered?.scan.report ?? scan.report);
  const report = pdfs ? pdfs.report(ofNotes, scan.notes.length) : ofNotes;
  return {
    ...paging,
    results,
    ...(excluded && { excluded }),
    ...(warnings.length > 0 && { warnings }),
    ...(report && { scan: report }),
  };
}

/** By words alone, so that an exact search sends nothing anywhere. It does without an index that is slow to come. */
export async function findClosest(
  view: VaultView,
  ...[request, call]: Parameters<ClosestFinder>
): ReturnType<ClosestFinder> {
  const { indexes } = view.facts;
  const snapshot = await view.snapshot(call);
  indexes.catchUp(PASSAGE_INDEX, async (call) => (await scanFor(view, snapshot, PASSAGE_INDEX, call)).notes);
  const caughtUp = Promise.resolve(indexes.caughtUp(PASSAGE_INDEX)).then(() => true);
  if (!(await within(caughtUp, LIMITS.closestWait.value, call))) return [];
  const { results } = await searchPassages(view, {}, { ...request, limit: CLOSEST }, call);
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

function matchesOf({ notes }: PassageIndex, { scores, bestChunks }: WordScores, { nearness }: MeaningScores): Match[] {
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

/** Most notes hold some word of a question, and sorting numbers is many times faster than sorting them. */
function bestOf(matches: readonly Match[], offset: number, count: number): Match[] {
  const scores = new Float64Array(matches.length);
  for (let at = 0; at < scores.length; at++) scores[at] = (matches[at] as Match).score;
  const least = scores.sort().at(-(offset + count)) ?? 0;
  return matches
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score || byPath(a.note, b.note))
    .slice(offset, offset + count);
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
    const span = surroundings(text, chunk, byMeaning);
    const headings = plainHeadings(text, span.end) ?? (await scan.open(opened, [ANCHORS]))?.get(ANCHORS).headings ?? [];
    const source = { path, text, span, headings };
    passages.push({ path, ...pickPassage(source, wanted), score: rounded });
  }
  return passages;
}
