import type { Call } from "../../base/call.ts";
import { type PageInfo, type PageRequest, pageBounds } from "../../base/paging.ts";
import { isWholeVault } from "../../catalog/snapshot.ts";
import { Evaluation } from "../../engine/evaluation.ts";
import { type ExclusionReport, type ExclusionRequest, withoutExcluded } from "../../engine/excluded-files.ts";
import { openScope, runUnguarded, type VaultView } from "../../engine/vault-view.ts";
import { WORTH_CACHING } from "../../facts/cache-writer.ts";
import { scanFor } from "../../facts/scan.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { WORTH_A_THREAD } from "../../facts/share-work.ts";
import { type ClosestFinder, type FoundPassage, plainWordsOf } from "./closest.ts";
import { ContentLookup } from "./content-lookup.ts";
import { fold } from "./language/haystack.ts";
import { parseQuery, type SearchMode } from "./language/parse-query.ts";
import { partsOf, type Query, type TermQuery } from "./language/query.ts";
import { QueryMatcher } from "./language/query-matcher.ts";
import { Ranking } from "./ranking.ts";
import { scanForQuery } from "./scan-for-query.ts";
import { SearchDocument, type Searched, visitDocuments } from "./search-document.ts";
import { SEARCH_INDEX, type SearchIndex, UNINDEXED } from "./search-index.ts";
import { showMatches, type TextMatch } from "./snippets.ts";

export interface SearchTextRequest extends PageRequest, ExclusionRequest {
  readonly query: string;
  /** Obsidian's search language by default. */
  readonly mode?: SearchMode;
  readonly directory?: string;
  readonly caseSensitive?: boolean;
  /** By relevance by default. `modified` puts the newest first. */
  readonly sort?: "relevance" | "modified" | "path";
  /** Lines to add before and after each match. */
  readonly contextLines?: number;
}

export interface SearchTextResult extends PageInfo, ExclusionReport {
  readonly results: { readonly path: string; readonly matches: TextMatch[] }[];
  /** When nothing matches: up to three notes that hold some of the words, or words like them. */
  readonly closest?: FoundPassage[];
  readonly scan?: ScanReport;
}

const PAGE_SIZE = 20;

/** Less text than this, in bytes, is searched directly in about a millisecond, so it is not worth indexing. */
const NEGLIGIBLE_BYTES = 100_000;

export async function searchText(
  view: VaultView,
  findClosest: ClosestFinder,
  request: SearchTextRequest,
  call: Call,
): Promise<SearchTextResult> {
  const { mode = "obsidian", directory, caseSensitive = false, sort = "relevance", contextLines = 0 } = request;
  const query = parseQuery(request.query, mode, caseSensitive);
  const place = await openScope(view, { directory }, call);
  const wholeVault = (call: Call) => (isWholeVault(place.scope) ? place.snapshot : view.snapshot(call));
  await view.facts.indexes.restore(SEARCH_INDEX, () => wholeVault(call));
  const { sources, scan } = await scanForQuery(view, place, { query, mode }, call);
  const { index, slots, unindexedBytes } = placeInIndex(view, sources);
  // Searches are slow until the index is ready, so the one that has just read the vault also loads the parser for them.
  if (!index && sources.length >= WORTH_A_THREAD) await view.parser();
  const lookup = new ContentLookup(index);
  const matcher = new QueryMatcher(query, lookup);
  const evaluation = new Evaluation(isSurelyQuick(query) ? runUnguarded : view.guard, "search_text", call);
  const terms = sort === "relevance" ? wantedTerms(query).map((term) => matcher.termOf(term)) : [];
  const weights = mode === "obsidian" ? wordWeights(query, matcher) : undefined;
  const { candidates, candidateSlots, lengthOfOthers } = findCandidates(sources, slots, index, weights);
  const size = { documents: sources.length, candidates: candidates.length, lengthOfOthers };
  const ranking = new Ranking(terms, nameSoughtBy(query, request.query), lookup, size);
  await visitDocuments(
    { scan, evaluation },
    candidates,
    (source, at) => new SearchDocument(source, mode, candidateSlots[at]),
    (document, at) => ranking.add(document, at, matcher),
  );
  const sourceOf = (at: number) => candidates[at] as Searched;
  const { kept: matches, ...exclusion } = await withoutExcluded(
    view,
    request,
    ranking.matches,
    (at) => sourceOf(at).path,
  );
  const { start, end, ...paging } = pageBounds(matches.length, request, PAGE_SIZE);
  const ordered =
    sort === "modified"
      ? matches.sort((a, b) => sourceOf(b).stat.modified - sourceOf(a).stat.modified || a - b)
      : ranking.best(matches, end);
  const page = ordered.slice(start, end).map(sourceOf);
  const results = await showMatches({ scan, evaluation, matcher, query, mode, contextLines }, page, call);
  if (unindexedBytes > NEGLIGIBLE_BYTES || (!index && sources.length >= WORTH_CACHING)) {
    view.facts.indexes.catchUp(
      SEARCH_INDEX,
      async (call) => (await scanFor(view, await wholeVault(call), SEARCH_INDEX, call)).notes,
      // With few cores, the thread that builds a whole index would slow down the searches that follow at once.
      !index && sources.length >= WORTH_A_THREAD ? view.facts.ports.threads?.headStart : 0,
    );
  }
  const words = matches.length === 0 ? plainWordsOf(query) : "";
  const closest = words
    ? await findClosest({ query: words, directory, includeExcluded: request.includeExcluded }, call)
    : [];
  return {
    ...paging,
    results,
    ...(closest.length > 0 && { closest }),
    ...exclusion,
    ...(scan.report && { scan: scan.report }),
  };
}

/** For a query of plain words, their weights in each text and name: a document without any cannot match. */
function wordWeights(query: Query, matcher: QueryMatcher): Uint32Array[] | undefined {
  const weights: (Uint32Array | undefined)[] = [];
  for (const part of partsOf(query)) {
    if (part.type === "word") {
      const { content, title } = matcher.termOf(part);
      weights.push(content.weights(), title.weights());
    } else if (part.type !== "all" && part.type !== "any") return undefined;
  }
  return weights.every((bySlot) => bySlot !== undefined) ? weights : undefined;
}

/** The sources that have to be looked at, their slots in the index, and the summed length of the others. */
function findCandidates(
  sources: readonly Searched[],
  slots: Int32Array,
  index: SearchIndex | undefined,
  weights: readonly Uint32Array[] | undefined,
) {
  if (!weights) return { candidates: sources, candidateSlots: slots, lengthOfOthers: 0 };
  const candidates: Searched[] = [];
  const candidateSlots = new Int32Array(slots.length);
  let lengthOfOthers = 0;
  for (let position = 0; position < slots.length; position++) {
    const slot = slots[position] as number;
    let mayMatch = slot === UNINDEXED;
    for (let at = 0; !mayMatch && at < weights.length; at++) mayMatch = weights[at]?.[slot] !== 0;
    if (mayMatch) candidateSlots[candidates.push(sources[position] as Searched) - 1] = slot;
    else lengthOfOthers += index?.lengths[slot] ?? 0;
  }
  return { candidates, candidateSlots, lengthOfOthers };
}

/** No answer depends on the index, so none waits for it: a document that it does not hold is searched directly. */
function placeInIndex({ facts }: VaultView, sources: readonly Searched[]) {
  const index = facts.indexes.latest(SEARCH_INDEX);
  return facts.remember("places in the search index", [sources, index], () => {
    const slots = index?.slotsOf(sources) ?? new Int32Array(sources.length).fill(UNINDEXED);
    let unindexedBytes = 0;
    for (let position = slots.indexOf(UNINDEXED); position >= 0; position = slots.indexOf(UNINDEXED, position + 1)) {
      const { kind, stat } = sources[position] as Searched;
      if (kind === "note" || kind === "canvas") unindexedBytes += stat.size;
    }
    return { index, slots, unindexedBytes };
  });
}

/** A guard starts a thread, which takes about as long as a whole indexed search for a few words. */
function isSurelyQuick(query: Query): boolean {
  const parts = partsOf(query);
  return parts.length <= 8 && parts.every((part) => part.type === "all" || part.type === "word");
}

/** The terms that say what is sought, as opposed to where. */
function wantedTerms(query: Query): TermQuery[] {
  if (query.type === "not" || (query.type === "field" && query.field === "path")) return [];
  if ("operands" in query) return query.operands.flatMap(wantedTerms);
  if ("operand" in query) return wantedTerms(query.operand);
  return "caseSensitive" in query && query.text !== "" ? [query] : [];
}

/** The name of the note that should come first. It is the query itself when that holds no operator or quotes. */
function nameSoughtBy(query: Query, source: string): string {
  const isPlain = partsOf(query).every(({ type }) => type === "word" || type === "all");
  return fold(
    isPlain
      ? source.trim().split(/\s+/).join(" ")
      : wantedTerms(query)
          .map(({ text }) => text)
          .join(" "),
  );
}
