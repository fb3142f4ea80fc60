import { type Call, Pacer } from "../base/call.ts";
import { LIMITS } from "../base/limits.ts";
import { byPath, diffByPath, itemAt, withChanges } from "../base/sorted.ts";
import { VaultError } from "../base/vault-error.ts";
import type { CatalogFile } from "../catalog/catalog-file.ts";
import { isWholeVault, type Problem, type Scope, type Snapshot, WHOLE_VAULT } from "../catalog/snapshot.ts";
import { type FileKind, isWithin } from "../path/names.ts";
import type { Facts } from "./fact.ts";
import { type Note, NoteWithText } from "./note.ts";
import type { FactRegistry, ScanProgress } from "./registry.ts";
import { type ScanReport, ScanTally } from "./scan-report.ts";
import type { VaultIndex } from "./vault-index.ts";

/** Whom a scan works for: the vault, or a draft over it. */
export interface ScanContext {
  readonly facts: FactRegistry;
  /** True while a change is being planned: scans then have no deadline. */
  readonly exhaustive: boolean;
  /** Whether the files may show only half of a change. Absent while a change is planned, which first recovers. */
  readonly isHalfChanged?: () => Promise<boolean>;
  /** Told of each text that a scan hands out. */
  onScannedText?(file: CatalogFile, text: string): void;
}

export interface ScanRequest {
  /** What to have ready for every note. With none, the scan only finds out which files can be read. */
  readonly facts: Facts;
  /** The whole vault by default. */
  readonly scope?: Scope;
  /** Notes by default. */
  readonly kinds?: readonly FileKind[];
  /** Leaves out files before they are read or counted. */
  readonly accepts?: (file: CatalogFile) => boolean;
}

/** A batch of texts ends at either bound, so that work on all of them holds little at a time. */
const BATCH = { notes: 2_048, characters: 8_000_000 };

/** The notes that a scan found, and the way to their texts. */
export class Scan {
  /** In path order. */
  readonly notes: readonly Note[];
  readonly #context: ScanContext;
  readonly #facts: Facts;
  readonly #tally: ScanTally;
  readonly #call: Call;

  constructor(context: ScanContext, notes: readonly Note[], facts: Facts, tally: ScanTally, call: Call) {
    this.#context = context;
    this.notes = notes;
    this.#facts = facts;
    this.#tally = tally;
    this.#call = call;
  }

  /** Every file or folder that was left out or could not be read or parsed, so that an answer may be missing. */
  get skipped(): readonly Problem[] {
    return [...this.#tally.skipped, ...this.#tally.omitted];
  }

  /** The `scan` field of a result; undefined when all was well. Read it last, since opening a note can add to it. */
  get report(): ScanReport | undefined {
    return this.#tally.report(this.notes.length);
  }

  /** As {@link report}, without what is left out by rule, such as symlinks. Use it to decide whether a strict query fails. */
  get faults(): ScanReport | undefined {
    return this.#tally.report(this.notes.length, []);
  }

  get ranOutOfTime(): boolean {
    return this.#tally.timedOut;
  }

  get(path: string): Note | undefined {
    return itemAt(this.notes, path);
  }

  /**
   * A note with its text, the scan's facts and these. Take facts from the result, which is a newer version if the file
   * has changed since the scan. Undefined, and reported, if it cannot be read any more.
   */
  async open(note: Note, facts: Facts = []): Promise<NoteWithText | undefined> {
    const opened = await this.#context.facts.open(note, [...this.#facts, ...facts]);
    if (opened instanceof NoteWithText) return this.#handOut(opened);
    this.#tally.fail(note, opened);
    return undefined;
  }

  /** As {@link open} without waiting; undefined if that would have to read or derive anything. */
  openAtOnce(note: Note, facts: Facts = []): NoteWithText | undefined {
    const opened = this.#context.facts.openAtOnce(note, facts);
    return opened && this.#handOut(opened);
  }

  /** Opens the note of each item as {@link open} does, a batch at a time. */
  async *openEach<Item>(
    items: readonly Item[],
    noteOf: (item: Item) => Note,
    facts: Facts = [],
  ): AsyncGenerator<[NoteWithText, Item][]> {
    const pacer = new Pacer(this.#call);
    let batch: [NoteWithText, Item][] = [];
    let characters = 0;
    for (let done = 0; done < items.length; done++) {
      const item = items[done] as Item;
      const atOnce = this.openAtOnce(noteOf(item), facts);
      if ((!atOnce || batch.length === 0) && pacer.due) await pacer.pause(done, items.length);
      const note = atOnce ?? (await this.open(noteOf(item), facts));
      if (!note) continue;
      batch.push([note, item]);
      characters += note.text.length;
      if (batch.length < BATCH.notes && characters < BATCH.characters) continue;
      yield batch;
      batch = [];
      characters = 0;
    }
    if (batch.length > 0) yield batch;
  }

  /** As {@link openEach}, for work on one note at a time. */
  async forEachText(notes: readonly Note[], visit: (note: NoteWithText) => void | Promise<void>): Promise<void> {
    const pacer = new Pacer(this.#call);
    for (const [done, known] of notes.entries()) {
      if (pacer.due) await pacer.pause(done, notes.length);
      const note = this.openAtOnce(known) ?? (await this.open(known));
      const visiting = note && visit(note);
      if (visiting) await visiting;
    }
  }

  #handOut(note: NoteWithText): NoteWithText {
    if (note.file) this.#context.onScannedText?.(note.file, note.text);
    return note;
  }
}

const NOTHING_SCANNED: ScanProgress = { files: [], notes: [], troubled: [] };

/** Loads the notes that are new since the last such scan, in slices that yield. A bad note is reported, and fails nothing. */
export async function scanNotes(
  context: ScanContext,
  snapshot: Snapshot,
  request: ScanRequest,
  call: Call,
): Promise<Scan> {
  const { facts, scope = WHOLE_VAULT, kinds = ["note"], accepts } = request;
  const files = accepts ? snapshot.select(scope, kinds).filter(accepts) : snapshot.select(scope, kinds);
  const key = `${facts.map(({ name }) => name)} ${kinds} ${accepts === undefined && isWholeVault(scope)}`;
  const earlier = context.facts.scans.get(key) ?? NOTHING_SCANNED;
  const tally = new ScanTally(files.length, snapshot.omissionsIn(scope, kinds));
  tally.isHalfChanged = (await context.isHalfChanged?.()) ?? false;
  for (const folder of snapshot.unreadableFolders) {
    if (scope.recursive ? isWithin(folder.path, scope.directory) : folder.path === scope.directory) tally.skip(folder);
  }
  const { removed, added } = diffByPath(earlier.files, files);
  const gone = new Set(removed);
  const retried = earlier.troubled.filter((file) => !gone.has(file));
  const pending = retried.length > 0 ? [...retried, ...added].sort(byPath) : added;
  const stopThreads = await context.facts.fetcher.prepare(snapshot, pending, facts);
  const { loaded, troubled } = await loadFiles(context, pending, facts, tally, call).finally(stopThreads);
  const notes = earlier.notes.length === 0 ? loaded : withLoaded(earlier.notes, removed, loaded);
  context.facts.scans.set(key, { files, notes, troubled });
  return new Scan(context, notes, facts, tally, call);
}

/** Returns `notes` itself when nothing has changed. Keep that: an index compares lists by identity before it walks them. */
function withLoaded(notes: readonly Note[], removed: readonly CatalogFile[], loaded: readonly Note[]): readonly Note[] {
  const changes = new Map<string, Note | undefined>(removed.map(({ path }) => [path, undefined]));
  for (const note of loaded)
    if (changes.has(note.path) || itemAt(notes, note.path) !== note) changes.set(note.path, note);
  return withChanges(notes, changes);
}

/** `troubled` are the files that the next scan has to try again. */
async function loadFiles(
  context: ScanContext,
  files: readonly CatalogFile[],
  facts: Facts,
  tally: ScanTally,
  call: Call,
): Promise<{ loaded: Note[]; troubled: CatalogFile[] }> {
  const deadline = context.exhaustive ? Number.POSITIVE_INFINITY : performance.now() + LIMITS.scanTime.value;
  const pacer = new Pacer(call);
  const loaded: Note[] = [];
  const troubled: CatalogFile[] = [];
  for (let index = 0; index < files.length; index++) {
    const file = files[index] as CatalogFile;
    const known = context.facts.noteWith(file, facts);
    if (!known && !tally.timedOut && pacer.due) {
      await pacer.pause(index, files.length);
      tally.timedOut = performance.now() > deadline;
    }
    // After the deadline, the notes that the cache or a thread has delivered are still taken.
    if (!known && tally.timedOut) {
      troubled.push(file);
      continue;
    }
    const note = known ?? (await context.facts.load(file, facts));
    if (note instanceof VaultError) tally.fail(file, note);
    else loaded.push(note);
    if (note instanceof VaultError || (note.hasFlaws && tally.addFlaws(note, facts)) || note.stat !== file.stat)
      troubled.push(file);
  }
  return { loaded, troubled };
}

/** Scans the notes that an index reads, and brings it up to date with them. */
export async function scanIndex<Value>(
  context: ScanContext,
  snapshot: Snapshot,
  index: VaultIndex<Value>,
  call: Call,
  alsoFacts: Facts = [],
): Promise<{ value: Value; scan: Scan }> {
  const scan = await scanFor(context, snapshot, index, call, alsoFacts);
  return { value: await context.facts.indexes.of(index, scan.notes, call), scan };
}

/** The notes that an index reads, in a snapshot of the whole vault. Those that its cached value holds are not read. */
export async function scanFor(
  context: ScanContext,
  snapshot: Snapshot,
  index: VaultIndex<unknown, never>,
  call: Call,
  alsoFacts: Facts = [],
): Promise<Scan> {
  await context.facts.indexes.restore(index, () => snapshot);
  const facts = index.reads?.facts.filter((fact) => !fact.transient) ?? [];
  return scanNotes(
    context,
    snapshot,
    { kinds: index.reads?.kinds, facts: [...new Set([...facts, ...alsoFacts])] },
    call,
  );
}
