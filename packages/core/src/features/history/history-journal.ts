import { LIMITS } from "../../base/limits.ts";
import { byCodeUnit } from "../../base/sorted.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { Journal, JournalEntry, JournalState } from "../../change/journal.ts";
import { isInTrash, type Plan, type PlannedFile } from "../../change/plan.ts";
import { extensionOf } from "../../path/names.ts";
import type { Store } from "../../store/store-writer.ts";
import { findVersions } from "./find-versions.ts";
import { JOURNAL, RECORDS, readManifest, recordPath } from "./history-reader.ts";
import { packFiles } from "./pack-files.ts";
import { prune } from "./prune.ts";
import { encodeRecord, packFile } from "./record.ts";
import { dropVersions } from "./rewrite-records.ts";

/** The private folder for a vault's history and journal. */
export interface StateFolder {
  /** Nothing while it does not exist. */
  open(): Store | undefined;
  create(): Store;
  /** Fails as `create` would. It creates nothing. */
  checkCreatable?(): void;
}

const PRIVATE = { file: { mode: 0o600 }, folder: 0o700 };
/** History is pruned at a process's first change, and again after this long or this much growth. */
const PRUNE_AFTER = { ms: 3_600_000, bytes: LIMITS.historyBytes.value / 64 };

const entryPath = (id: string, state: JournalState | "partial"): string => `${JOURNAL}/${id}.${state}`;

/** Keeps one file for each change, and renames it from `.partial` to `.pending` to `.committed`, and then into history. */
export class HistoryJournal implements Journal {
  readonly #folder: StateFolder;
  readonly #now: () => Date;
  #nextPruning = { time: Number.NEGATIVE_INFINITY, bytesLeft: 0 };

  constructor(folder: StateFolder, now: () => Date) {
    this.#folder = folder;
    this.#now = now;
  }

  async check(plan: Plan): Promise<void> {
    for (const file of plan.files) toKeep(file, plan.forgotten);
    try {
      const state = this.#folder.open();
      if (!state) this.#folder.checkCreatable?.();
      await state?.checkNameChange?.(`${JOURNAL}/next`);
    } catch (error) {
      throw unavailable(error);
    }
  }

  async begin(entry: JournalEntry, plan: Plan, tool: string): Promise<void> {
    const { id } = entry;
    const { snapshot, madeFolders, removedFolders, forgottenVersions, restores } = plan;
    const kept = plan.files.map((file) => toKeep(file, plan.forgotten));
    try {
      await this.#use(async (state) => {
        await state.makeFolder(JOURNAL, PRIVATE.folder);
        await state.makeFolder(RECORDS, PRIVATE.folder);
        // A snapshot outlives the changes around it, so it builds on none of them.
        const files = snapshot ? kept.map((file) => packFile(file)) : await packFiles(state, id, kept);
        const folders = { madeFolders, removedFolders };
        const record = encodeRecord({
          id,
          tool,
          snapshot,
          files,
          ...folders,
          forgottenVersions,
          restores,
          journal: entry,
        });
        this.#nextPruning.bytesLeft -= record.length;
        await state.create(entryPath(id, "partial"), record, PRIVATE.file);
        await state.rename(entryPath(id, "partial"), entryPath(id, "pending"));
        await state.flushFolder(JOURNAL);
      });
    } catch (error) {
      await this.discard(entry).catch(expectVaultError);
      throw error;
    }
  }

  commit({ id }: JournalEntry): Promise<void> {
    return this.#use(async (state) => {
      await state.rename(entryPath(id, "pending"), entryPath(id, "committed"));
      await state.flushFolder(JOURNAL).catch(async (error) => {
        await state.rename(entryPath(id, "committed"), entryPath(id, "pending"));
        throw error;
      });
    });
  }

  archive({ id, forgotten, isSnapshot }: JournalEntry, from: JournalState): Promise<void> {
    return this.#use(async (state) => {
      const path = entryPath(id, from);
      const stat = await state.stat(path);
      const manifest = stat && (await readManifest(state, { path, stat }));
      if (forgotten !== undefined && from === "committed") {
        // A record of format 1 names only the path.
        await dropVersions(state, manifest?.forgottenVersions ?? (await findVersions(state, forgotten)).versions);
      }
      await state.rename(path, recordPath(id, Boolean(isSnapshot), manifest?.format));
      const now = this.#now().getTime();
      if (now < this.#nextPruning.time && this.#nextPruning.bytesLeft > 0) return;
      this.#nextPruning = { time: now + PRUNE_AFTER.ms, bytesLeft: PRUNE_AFTER.bytes };
      await prune(state, {}, now, id);
    });
  }

  discard({ id }: JournalEntry): Promise<void> {
    return this.#use(async (state) => {
      await state.remove(entryPath(id, "partial"));
      await state.remove(entryPath(id, "pending"));
    });
  }

  async unfinished(): Promise<{ entry: JournalEntry; state: JournalState }[]> {
    if (!this.#folder.open()) return [];
    return this.#use(async (folder) => {
      const found: { entry: JournalEntry; state: JournalState }[] = [];
      for (const { name, stat } of await folder.list(JOURNAL)) {
        const path = `${JOURNAL}/${name}`;
        const state = extensionOf(name);
        if (state === "partial") await folder.remove(path);
        if (state !== "pending" && state !== "committed") continue;
        const entry = (await readManifest(folder, { path, stat }))?.journal;
        if (entry) found.push({ entry, state });
      }
      return found.sort((a, b) => byCodeUnit(b.entry.id, a.entry.id));
    });
  }

  async #use<Result>(work: (state: Store) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.#folder.create());
    } catch (error) {
      throw unavailable(error);
    }
  }
}

/** Every failure in the state folder gets this one code, since the store's own would seem to be about a note. */
function unavailable(error: unknown): VaultError {
  const cause = expectVaultError(error);
  const message = `History cannot be saved, and no change is made without it. In the state folder: ${cause.message}`;
  return new VaultError("history.unavailable", message, { reason: cause.code }, { cause });
}

/**
 * What the record holds of a file. Throws if the change destroys bytes that could not be read. A large file that goes to
 * the trash is not copied, since the trash keeps it.
 */
function toKeep(file: PlannedFile, forgotten: string | undefined): PlannedFile {
  const { from, to, before, bytes } = file;
  if (from === undefined) return file;
  if (from === forgotten) return { from };
  if (to !== undefined && !bytes) {
    return isInTrash(to) && before && before.length > LIMITS.textBytes.value ? { ...file, before: undefined } : file;
  }
  if (before) return file;
  const message = `"${from}" would be destroyed, but is too large, not downloaded or unreadable, so history cannot save it. Delete it first, which moves it to the trash.`;
  throw new VaultError("history.unavailable", message, { path: from });
}
