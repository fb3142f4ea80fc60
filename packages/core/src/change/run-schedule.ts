import { equalBytes } from "../base/bytes.ts";
import { type Call, Pacer, throwIfCancelled } from "../base/call.ts";
import { VaultError } from "../base/vault-error.ts";
import { folderOf } from "../path/names.ts";
import { notFound } from "../store/read-errors.ts";
import type { FileStat } from "../store/store-reader.ts";
import type { Replaced, Store } from "../store/store-writer.ts";
import { versionConflict } from "../store/write-errors.ts";
import { beginInPlace, cancelInPlace } from "./edit-in-place.ts";
import { hasVersion, readIfPresent } from "./file-version.ts";
import type { Warning } from "./plan.ts";
import type { Action, ActionOf, EditedBytes, Edits, Schedule, StagedFile } from "./schedule.ts";
import { isScratch } from "./scratch-files.ts";

/** A filesystem serves flushes that wait at the same time with one commit, so they are started in groups. */
export const PARALLEL_FLUSHES = 32;

/** Carries out a schedule, and remembers how far it came, so that a failure can be rolled back. */
export class ScheduleRun {
  /** In their order. An edit in place counts from its start, since it can fail midway. */
  readonly done = new Set<Action>();
  readonly warnings: Warning[] = [];
  /** The edits that were written into their files to the end, for want of hard links. */
  readonly writtenInPlace = new Map<Action, EditedBytes>();
  readonly edits: Edits;
  readonly #store: Store;
  readonly #schedule: Schedule;

  constructor(store: Store, schedule: Schedule) {
    this.#store = store;
    this.#schedule = schedule;
    this.edits = schedule.edits;
  }

  async run(call: Call): Promise<void> {
    const { staged, actions } = this.#schedule;
    await inGroups(staged, (file) => this.#stage(file, call));
    const pacer = new Pacer(call);
    for (const action of actions) {
      if (pacer.due) await pacer.pause(this.done.size, actions.length);
      await this.#perform(action).catch((error) => Promise.reject(naming(subjectOf(action), error)));
      this.done.add(action);
      await this.#checkDisplaced(action);
    }
    await flushFolders(this.#store, actions);
  }

  async #stage({ path, target, bytes, access }: StagedFile, call: Call): Promise<void> {
    throwIfCancelled(call);
    await this.#store.create(path, bytes, access).catch((error) => Promise.reject(naming(target, error)));
  }

  async #perform(action: Action): Promise<void> {
    const store = this.#store;
    const { path } = action;
    switch (action.do) {
      case "create":
        return moveFile(store, action.staged, path, action.witness);
      case "replace":
        return this.#replace(action);
      case "move":
        if (!(await hasVersion(store, path, action.version))) throw changedMeanwhile(path);
        return isScratch(action.to) ? store.rename(path, action.to) : moveFile(store, path, action.to, action.witness);
      case "makeFolder":
        return store.makeFolder(path, action.mode);
      case "removeFolder":
        if (await store.removeFolder(path)) return;
        this.warnings.push({ code: "folder_kept", message: `"${path}" stays: it holds a symlink or a new file.` });
        return;
      case "mark":
        return store.create(path, new Uint8Array());
    }
  }

  async #replace(action: ActionOf<"replace">): Promise<void> {
    const { path, staged, backup } = action;
    const replaced = await hold(this.#store, path, backup);
    const edit = this.edits.get(path);
    if (replaced.copy && edit && this.#store.rewrite) return this.#replaceInPlace(action, edit, replaced.seen);
    if (!(await this.#holdsBase(path, action))) throw changedMeanwhile(path);
    await this.#store.rename(staged, path, replaced);
  }

  async #replaceInPlace(action: ActionOf<"replace">, edit: EditedBytes, { mode }: FileStat): Promise<void> {
    const store = this.#store;
    const { path, backup } = action;
    // Some network drives give each hard link its own identity, so what looks like a copy may be the file itself.
    await store.remove(backup);
    await store.create(backup, edit.before, { mode, ownerOf: path });
    this.done.add(action);
    await beginInPlace(store, action);
    if (!(await this.#holdsBase(path, action)) || !(await store.rewrite?.(path, edit.before, edit.bytes))) {
      await cancelInPlace(store, action);
      throw changedMeanwhile(path);
    }
    this.writtenInPlace.set(action, edit);
  }

  /** Another program can write between a check and the rename, so a file that has lost its name is checked again. */
  async #checkDisplaced(action: Action): Promise<void> {
    const isUnchanged =
      action.do === "replace"
        ? await this.#holdsBase(action.backup, action)
        : action.do !== "move" || !isScratch(action.to) || (await hasVersion(this.#store, action.to, action.version));
    if (!isUnchanged) throw changedMeanwhile(action.path);
  }

  /** Compares bytes where it can: waiting for a hash would leave other programs more time to write unseen. */
  async #holdsBase(file: string, { path, base }: ActionOf<"replace">): Promise<boolean> {
    const before = this.edits.get(path)?.before;
    if (!before) return hasVersion(this.#store, file, base);
    const bytes = await readIfPresent(this.#store, file);
    return bytes !== undefined && equalBytes(bytes, before);
  }
}

const changedMeanwhile = (path: string): VaultError => versionConflict(path, "was changed by another program");

/** Gives a file a scratch name too, under which it can still be read after a rename has replaced it. */
export async function hold(store: Store, path: string, scratch: string): Promise<Replaced> {
  const seen = await store.stat(path);
  if (!seen) throw notFound(path);
  await store.link(path, scratch);
  return { seen, copy: (await store.stat(scratch))?.identity === seen.identity ? undefined : scratch };
}

/**
 * Unlike a rename, this cannot overwrite a file that has appeared at `to`. A `witness` is made only once `to` is claimed,
 * and exists by the time that `from` is gone.
 */
export async function moveFile(store: Store, from: string, to: string, witness?: string): Promise<void> {
  await store.link(from, to);
  try {
    const [source, claim] = [await store.stat(from), await store.stat(to)];
    if (source && claim && (source.identity === claim.identity || isWriteProtected(claim))) {
      return await (witness ? store.rename(from, witness) : store.remove(from));
    }
    // Without hard links the claim is a copy. The file itself takes its place, since a program may have it open.
    if (witness) await store.create(witness, new Uint8Array());
    if (source) await store.rename(from, to);
  } catch (error) {
    // If another program has deleted `from` meanwhile, `to` is the file's last name, and stays.
    if (await store.stat(from)) await store.remove(to);
    throw error;
  }
}

export const isWriteProtected = ({ mode = 0o200 }: FileStat): boolean => (mode & 0o200) === 0;

/** Each folder once, however many of its entries changed. */
export function flushFolders(store: Store, actions: readonly Action[]): Promise<void> {
  const paths = actions.flatMap(pathsOf);
  return inGroups([...new Set(paths.map(folderOf))], (folder) => store.flushFolder(folder));
}

/** Fails only once the whole group has settled, so that no write is still under way during a rollback. */
export async function inGroups<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += PARALLEL_FLUSHES) {
    const outcomes = await Promise.allSettled(items.slice(start, start + PARALLEL_FLUSHES).map(work));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }
}

const pathsOf = (action: Action): string[] => (action.do === "move" ? [action.path, action.to] : [action.path]);

const subjectOf = (action: Action): string =>
  pathsOf(action).find((path) => !isScratch(path)) ?? `${folderOf(action.path)}/`;

/** Tells a failure in terms of the caller's file, and not of a scratch name. */
function naming(path: string, error: unknown): unknown {
  if (!(error instanceof VaultError)) return error;
  if (error.code === "vault_read.not_found") return versionConflict(path, "was moved or deleted by another program");
  const named = error.details.path;
  if (typeof named !== "string" || !isScratch(named)) return error;
  const message = error.message.replace(named, () => path);
  return new VaultError(error.code, message, { ...error.details, path }, { cause: error });
}
