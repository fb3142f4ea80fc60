import type { Call } from "../../base/call.ts";
import type { JsonObject, JsonValue } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { asksForPage, type PageInfo, type PageRequest } from "../../base/paging.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { Scope } from "../../catalog/snapshot.ts";
import { Evaluation } from "../../engine/evaluation.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { type Note, NoteWithText } from "../../facts/note.ts";
import { checkStrictScan, type ScanBudgets } from "../../facts/scan-budgets.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { encodeText } from "../../path/text-policy.ts";
import { type CompiledRule, compileRule } from "./compile-rule.ts";
import { NoteRecord } from "./note-record.ts";
import { openRecords } from "./open-records.ts";

export interface SearchQueryRequest extends PageRequest, ScanBudgets {
  /** JsonLogic over `path`, `content`, `tags`, `frontmatter`, `stat`, `links`, `backlinks` and `unresolvedLinks`. */
  readonly query: JsonObject;
  readonly scope?: Scope;
  /** Fails on any note that `scan` would report. */
  readonly strict?: boolean;
  /** More matches than this are an error. 500 unless the request pages. */
  readonly maxResults?: number;
}

/** It has `total` only when the request pages. */
export interface SearchQueryResult extends Partial<PageInfo> {
  /** In path order. `result` is the rule's value for the note. */
  readonly results: { filename: string; version: string; result: JsonValue }[];
  readonly warnings?: { code: string; message: string }[];
  readonly scan?: ScanReport;
}

const DEFAULT_RESULTS = 500;
const MOST_RESULTS = LIMITS.ruleResults.value;
/** The keys and the version of one result. */
const RESULT_OVERHEAD_BYTES = 110;
const HASHED_AT_ONCE = 64;

export async function searchQuery(
  view: VaultView,
  request: SearchQueryRequest,
  call: Call,
): Promise<SearchQueryResult> {
  const rule = compileRule(request.query);
  const page = new ResultPage(request, rule);
  const { scan, readers, graphScan } = await openRecords(view, request, rule.fields, call);
  const faultsNow = () => (graphScan?.faults?.incomplete ? graphScan.faults : scan.faults);
  checkStrictScan("search_query", request.strict, faultsNow());
  const evaluation = new Evaluation(view.guard, "search_query", call);
  const evaluate = (note: Note) => rule.evaluate(new NoteRecord(note, readers));
  const visit = (note: Note) => {
    const value = evaluate(note);
    if (isResult(value)) page.add(note instanceof NoteWithText ? note.lasting : note, value);
  };
  if (!rule.fields.has("content")) await evaluation.each(scan.notes, visit);
  else
    for await (const batch of scan.openEach(scan.notes, (note) => note))
      await evaluation.each(batch, ([note]) => visit(note));

  /** A version vouches for the result beside it, so a note that has changed meanwhile is judged again. */
  async function withVersion({ note, result }: Match): Promise<SearchQueryResult["results"]> {
    if (note.knownVersion) return [{ filename: note.path, version: note.knownVersion, result }];
    const opened = await scan.open(note);
    let value: unknown = result;
    if (opened && opened.lasting !== note)
      evaluation.run(() => {
        value = evaluate(opened);
      });
    return opened && isResult(value)
      ? [{ filename: note.path, version: await opened.version(), result: value as JsonValue }]
      : [];
  }
  const results: SearchQueryResult["results"] = [];
  for (let start = 0; start < page.matches.length; start += HASHED_AT_ONCE) {
    results.push(...(await Promise.all(page.matches.slice(start, start + HASHED_AT_ONCE).map(withVersion))).flat());
  }
  const report = graphScan?.report?.incomplete ? graphScan.report : scan.report;
  return {
    results,
    ...page.paging,
    ...(rule.warnings.length > 0 && { warnings: rule.warnings }),
    ...(report && { scan: report }),
  };
}

/** Infinity, like NaN, is null in JSON. */
function isResult(value: unknown): boolean {
  if (!value) return false;
  if (typeof value !== "object") return typeof value !== "number" || Number.isFinite(value);
  return (Array.isArray(value) ? value : Object.keys(value)).length > 0;
}

interface Match {
  readonly note: Note;
  readonly result: JsonValue;
}

/** Counts every match, and keeps those of the page, within the budgets. */
class ResultPage {
  readonly matches: Match[] = [];
  readonly #paged: boolean;
  readonly #start: number;
  readonly #end: number;
  readonly #maxResults: number;
  readonly #advice: string;
  #total = 0;
  #bytes = 0;

  constructor({ limit, offset, maxResults }: SearchQueryRequest, { warnings }: CompiledRule) {
    if (Math.max(limit ?? 0, maxResults ?? 0) > MOST_RESULTS) {
      throw new VaultError("input.invalid", `maxResults and limit can be ${MOST_RESULTS} at most. Page with offset.`);
    }
    this.#paged = asksForPage({ limit, offset });
    this.#start = offset ?? 0;
    this.#end = this.#start + (limit ?? maxResults ?? DEFAULT_RESULTS);
    this.#maxResults = maxResults ?? (this.#paged ? Number.POSITIVE_INFINITY : DEFAULT_RESULTS);
    this.#advice = warnings[0]?.message ?? "Narrow the rule or its scope, or page with limit and offset.";
  }

  add(note: Note, value: unknown): void {
    const index = this.#total++;
    if (this.#total > this.#maxResults) this.#refuse("maxResults", this.#maxResults);
    if (index < this.#start || index >= this.#end) return;
    const json = JSON.stringify(value);
    this.#bytes += encodeText(note.path + json).length + RESULT_OVERHEAD_BYTES;
    if (this.#bytes > LIMITS.ruleResultBytes.value) this.#refuse("resultBytes", LIMITS.ruleResultBytes.value);
    // A copy, since the value may be part of a fact, which a caller must not be able to change.
    this.matches.push({ note, result: JSON.parse(json) });
  }

  /** Undefined unless the request pages. */
  get paging(): PageInfo | undefined {
    return this.#paged ? { total: this.#total, ...(this.#end < this.#total && { nextOffset: this.#end }) } : undefined;
  }

  #refuse(budget: string, limit: number): never {
    const message = `The ${budget} budget of ${limit} was passed. ${this.#advice}`;
    throw new VaultError("search_query.budget_exceeded", message, { budget, limit });
  }
}
