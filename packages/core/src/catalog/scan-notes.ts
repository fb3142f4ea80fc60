import { type Call, Pacer } from "../call.ts";
import { LIMITS } from "../limits.ts";
import { type FileKind, isWithin } from "../path/names.ts";
import { VaultError } from "../vault-error.ts";
import type { CatalogFile } from "./catalog-file.ts";
import type { Note, Tier } from "./note.ts";
import { type ScanReport, ScanTally } from "./scan-report.ts";
import { type Problem, type Scope, type Snapshot, WHOLE_VAULT } from "./snapshot.ts";
import type { VaultView } from "./vault-view.ts";

export type { Tier };

export interface ScanRequest {
  readonly tier: Tier;
  /** The whole vault by default. */
  readonly scope?: Scope;
  /** Notes by default. */
  readonly kinds?: readonly FileKind[];
  /** Leaves out files before they are read or counted. */
  readonly accepts?: (file: CatalogFile) => boolean;
}

export interface Scan {
  /** In path order. */
  readonly notes: readonly Note[];
  /** Every file or folder that could not be read or parsed, so that an answer may be missing. */
  readonly skipped: readonly Problem[];
  /** The `scan` field of a result; undefined when all was well. */
  readonly report: ScanReport | undefined;
}

/** Parses a caller's folder into a scope, and takes a snapshot that is fresh there. */
export async function openScope(
  view: VaultView,
  { directory = "", recursive = true }: Partial<Scope>,
  call: Call,
): Promise<{ scope: Scope; snapshot: Snapshot }> {
  const scope = { directory: await view.files.findFolder(directory), recursive };
  return { scope, snapshot: await view.snapshot(call, scope.directory) };
}

/** Loads notes in slices that yield. A bad note is reported, and never fails the scan. */
export async function scanNotes(view: VaultView, snapshot: Snapshot, request: ScanRequest, call: Call): Promise<Scan> {
  const { tier, scope = WHOLE_VAULT, kinds = ["note"], accepts } = request;
  const files = accepts ? snapshot.select(scope, kinds).filter(accepts) : snapshot.select(scope, kinds);
  const parse = tier === "tags" || tier === "structure" ? await view.parser() : undefined;
  const deadline = view.exhaustive ? Number.POSITIVE_INFINITY : performance.now() + LIMITS.scanTime.value;
  const pacer = new Pacer(call);
  const tally = new ScanTally(files.length);
  const notes: Note[] = [];
  for (const folder of snapshot.unreadableFolders) {
    if (scope.recursive ? isWithin(folder.path, scope.directory) : folder.path === scope.directory) tally.skip(folder);
  }
  for (let index = 0; index < files.length; index++) {
    const file = files[index] as CatalogFile;
    let note: Note | VaultError | undefined = file.note;
    if (!note?.has(tier)) {
      if (pacer.due) await pacer.pause(index, files.length);
      if (performance.now() > deadline) {
        tally.runOutOfTime();
        break;
      }
      note ??= await file.load();
      if (note instanceof VaultError) {
        tally.fail(file, note);
        continue;
      }
      if (parse && tier === "tags") note.tags(parse);
      else if (parse) note.structure(parse);
    }
    notes.push(note);
    if (tier !== "text") tally.doubtProperties(note);
    if (parse && note.structureError) tally.skip({ path: note.path, reason: note.structureError });
  }
  return { notes, skipped: tally.skipped, report: tally.report(notes.length) };
}
