import { type Call, Pacer } from "../../../base/call.ts";
import { checkChoice, checkRange } from "../../../base/check-request.ts";
import { LIMITS } from "../../../base/limits.ts";
import { VaultError } from "../../../base/vault-error.ts";
import { isWholeVault, type Scope, type Snapshot, WHOLE_VAULT } from "../../../catalog/snapshot.ts";
import type { VaultView } from "../../../engine/vault-view.ts";
import type { Note, NoteWithText } from "../../../facts/note.ts";
import { type Scan, scanNotes } from "../../../facts/scan.ts";
import { checkBudget, checkScanBudgets, type ScanBudgets } from "../../../facts/scan-budgets.ts";
import { ScanTally } from "../../../facts/scan-report.ts";
import { LineIndex } from "../../../formats/markdown/lines.ts";
import { type LinkTarget, parseLinkTarget } from "../../../formats/markdown/link-target.ts";
import type { Link } from "../../../formats/markdown/note-structure.ts";
import { bodyLinksOf, LINKS } from "../../../graph/note-links.ts";
import { resolverOf } from "../../../graph/resolver.ts";
import { isWithin } from "../../../path/names.ts";
import { encodeText } from "../../../path/text-policy.ts";
import { LinkJudge } from "./judge-link.ts";
import { type OpenTarget, openTarget, readVersion } from "./open-target.ts";
import type { Occurrence, ReferenceRequest, References } from "./reference-query.ts";

const DEFAULT_RESULTS = 1_000;
const DEFAULT_OUTPUT_BYTES = 1024 * 1024;
const EXCLUDED = ["frontmatter", "code", "comments", "math", "html", "canvases"];

export async function queryReferences(view: VaultView, request: ReferenceRequest, call: Call): Promise<References> {
  const { maxResults = DEFAULT_RESULTS, maxOutputBytes = DEFAULT_OUTPUT_BYTES, uncertain = "target" } = request;
  checkRange("maxResults", maxResults, 1, LIMITS.referenceResults.value);
  checkRange("maxOutputBytes", maxOutputBytes, 1, LIMITS.referenceResultBytes.value);
  checkChoice("uncertain", uncertain, ["target", "all"]);
  const scope = await findScope(view, request.scope ?? WHOLE_VAULT);
  const resolutionScope = await findScope(view, request.resolutionScope ?? scope);
  const target = await openTarget(view, request.target);
  const snapshot = await view.snapshot(call);
  const scan = await scanSources(view, snapshot, { ...request, scope, resolutionScope }, call);
  const { notes } = scan;
  checkComplete(scan, snapshot, resolutionScope);
  const inventory = {
    scope: resolutionScope,
    resolver: await resolverOf(view, snapshot, call),
    target: target.described.path,
  };
  const search = { target, judge: new LinkJudge(snapshot, inventory, view.facts), all: uncertain === "all" };

  const wantedIn = (note: Note) =>
    examinedLinksOf(note).filter((link) => search.all || target.isNamedBy(targetOf(link).target, note.path));
  const pacer = new Pacer(call);
  const found: Occurrence[] = [];
  let linksExamined = 0;
  for (const [index, known] of notes.entries()) {
    if (pacer.due) await pacer.pause(index, notes.length);
    linksExamined += examinedLinksOf(known).length;
    const note = wantedIn(known).length > 0 && (await scan.open(known));
    if (!note) continue;
    for await (const occurrence of occurrencesIn(note, wantedIn(note), search, pacer)) {
      checkBudget("reference_query", "maxResults", maxResults, found.push(occurrence));
    }
  }
  checkComplete(scan, snapshot, resolutionScope);
  await checkUnchanged(view, target);

  const omissions = new Set([...snapshot.omissionsIn(scope, ["note"]), ...snapshot.omissionsIn(resolutionScope)]);
  const omitted = new ScanTally(notes.length, [...omissions]).report(notes.length);
  const result = {
    target: target.described,
    scope,
    resolutionScope,
    coverage: {
      notesScanned: notes.length,
      linksExamined,
      inventoryFiles: snapshot.select(resolutionScope).length,
      wholeVaultInventory: isWholeVault(resolutionScope),
      excluded: EXCLUDED,
    },
    matches: found.filter(({ status }) => status === "resolved"),
    uncertain: found.filter(({ status }) => status !== "resolved"),
    ...(omitted && { scan: omitted }),
  };
  checkBudget("reference_query", "maxOutputBytes", maxOutputBytes, encodeText(JSON.stringify(result)).length);
  return result;
}

const findScope = async (view: VaultView, { directory, recursive }: Scope): Promise<Scope> => ({
  directory: await view.files.findFolder(directory),
  recursive,
});

function scanSources(
  view: VaultView,
  snapshot: Snapshot,
  { scope, resolutionScope, ...budgets }: ScanBudgets & { scope: Scope; resolutionScope: Scope },
  call: Call,
): Promise<Scan> {
  checkScanBudgets("reference_query", budgets, snapshot, scope);
  checkScanBudgets("reference_query", { maxEntries: budgets.maxEntries }, snapshot, resolutionScope);
  return scanNotes(view, snapshot, { facts: [LINKS], scope }, call);
}

/** Unlike other queries, this one fails if a note or a name could not be read. */
function checkComplete({ faults: report }: Scan, snapshot: Snapshot, { directory, recursive }: Scope): void {
  const unlisted = snapshot.unreadableFolders.find(({ path }) => recursive && isWithin(path, directory));
  if (!report?.incomplete && !unlisted) return;
  const problem = report?.incomplete ? (report.problems[0] ?? unlisted) : unlisted;
  const message = problem
    ? `The answer could be incomplete because of "${problem.path}". ${problem.reason} Or choose a scope without it.`
    : "Time ran out before every note was read. Ask again to go on from there.";
  throw new VaultError("reference_query.incomplete_scan", message, { scan: report });
}

type ExaminedLink = Link & Pick<Occurrence, "syntax">;

const isExamined = (link: Link): link is ExaminedLink => !link.inComment && link.syntax !== "definition";

const examinedLinksOf = (note: Note): ExaminedLink[] => bodyLinksOf(note).filter(isExamined);

const targetOf = ({ href, syntax }: Link): LinkTarget => parseLinkTarget(href, syntax);

async function* occurrencesIn(
  note: NoteWithText,
  links: readonly ExaminedLink[],
  { target, judge, all }: { target: OpenTarget; judge: LinkJudge; all: boolean },
  pacer: Pacer,
): AsyncGenerator<Occurrence> {
  let lines: LineIndex | undefined;
  for (const link of links) {
    if (pacer.due) await pacer.pause();
    const written = targetOf(link);
    const judgement = await judge.judge(written, note.path);
    const isSure = judgement.verdict.status === "resolved";
    if (!(isSure ? target.isReachedBy(judgement) : all || target.mayBeMeantBy(judgement, written.target, note.path)))
      continue;
    const { href, syntax, embed, start, end } = link;
    lines ??= new LineIndex(note.text);
    const line = lines.lineAt(start);
    const place = { start, end, line, column: start - lines.startOf(line) + 1 };
    const source = { path: note.path, version: await note.version() };
    yield { source, raw: note.text.slice(start, end), href, syntax, embed, ...place, ...judgement.verdict };
  }
}

async function checkUnchanged(view: VaultView, { described: { path, version } }: OpenTarget): Promise<void> {
  if ((await readVersion(view, path)) === version) return;
  throw new VaultError("reference_query.target_changed", `"${path}" changed during the query. Ask again.`, { path });
}
