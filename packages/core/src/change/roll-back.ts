import { startsWithBytes } from "../base/bytes.ts";
import { Pacer } from "../base/call.ts";
import { LIMITS } from "../base/limits.ts";
import { expectVaultError } from "../base/vault-error.ts";
import { folderOf } from "../path/names.ts";
import type { Store } from "../store/store-writer.ts";
import { isInPlace, undoInPlace } from "./edit-in-place.ts";
import { hasVersion, readIfVersion } from "./file-version.ts";
import type { JournalEntry } from "./journal.ts";
import { renameBack } from "./keep-old-files.ts";
import { displacedBy, type LateBytes, trash } from "./late-bytes.ts";
import { flushFolders, moveFile, type ScheduleRun } from "./run-schedule.ts";
import type { Action, ActionOf } from "./schedule.ts";
import { isScratch, spareOf } from "./scratch-files.ts";

/** `diverged`: a file that someone has changed since was left alone. `failed`: the store refused an action. */
export type RollBackOutcome = "restored" | "diverged" | "failed";

/**
 * Undoes the actions that were done, last first, and clears the scratch names. It can be interrupted and run again.
 * After a failure, every scratch file stays for the next try. `run` is absent in a recovery.
 */
export async function rollBack(
  store: Store,
  { actions, scratch }: JournalEntry,
  late: LateBytes,
  run?: ScheduleRun,
): Promise<RollBackOutcome> {
  try {
    const begun = run ? [...run.done] : await findBegun(store, actions);
    const undoing = new Undoing(store, late, run);
    const pacer = new Pacer({});
    let restored = true;
    for (const action of begun.toReversed()) {
      if (pacer.due) await pacer.pause();
      restored = (await undoing.undo(action).catch(symlinkInTheWay)) && restored;
    }
    await flushFolders(store, begun);
    for (const action of restored ? [] : begun) await trashIfStranded(store, action);
    for (const file of displacedBy(begun)) {
      if (pacer.due) await pacer.pause();
      await late.release(file);
    }
    // Backwards, since a backup that outlived its staged file would read as proof of a replacement.
    for (const path of scratch.toReversed()) {
      if (pacer.due) await pacer.pause();
      await store.remove(path);
    }
    return restored ? "restored" : "diverged";
  } catch (error) {
    expectVaultError(error);
    return "failed";
  }
}

function symlinkInTheWay(error: unknown): false {
  if (expectVaultError(error).code !== "vault_path.symlink") throw error;
  return false;
}

/** A file that was moved to a scratch name and could not go back would be deleted with that name, so it is trashed. */
async function trashIfStranded(store: Store, action: Action): Promise<void> {
  if (action.do !== "move" || !isScratch(action.to) || !(await store.stat(action.to))) return;
  await trash(store, { scratch: action.to, path: action.path });
}

/**
 * The actions up to the last that is proven done, and on to the first after it that is proven unfinished. Later ones
 * never began: if the vault looks as if they had, that is someone else's work.
 */
async function findBegun(store: Store, actions: readonly Action[]): Promise<readonly Action[]> {
  const proofs: (boolean | undefined)[] = [];
  const pacer = new Pacer({});
  for (const action of actions) {
    if (pacer.due) await pacer.pause();
    proofs.push(await isDone(store, action).catch(symlinkInTheWay));
  }
  const unfinished = proofs.indexOf(false, proofs.lastIndexOf(true) + 1);
  return unfinished < 0 ? actions : actions.slice(0, unfinished + 1);
}

/** What the scratch files prove of an action. Undefined when they prove nothing. */
async function isDone(store: Store, action: Action): Promise<boolean | undefined> {
  const exists = async (path: string) => (await store.stat(path)) !== undefined;
  if ("witness" in action && action.witness !== undefined) return exists(action.witness);
  switch (action.do) {
    case "mark":
      return exists(action.path);
    case "replace":
      return (await exists(action.backup)) && !(await exists(action.staged));
    case "create":
      return (await exists(action.staged)) ? undefined : false;
    case "move":
      return isScratch(action.to) ? exists(action.to) : undefined;
    default:
      return undefined;
  }
}

/**
 * Undoes single actions, and takes away their proof. A recovery leaves alone any file that has changed. A writer that
 * undoes its own change knows that no one has seen it succeed, so it takes along what others appended meanwhile.
 */
class Undoing {
  readonly #store: Store;
  readonly #late: LateBytes;
  readonly #run: ScheduleRun | undefined;

  constructor(store: Store, late: LateBytes, run: ScheduleRun | undefined) {
    this.#store = store;
    this.#late = late;
    this.#run = run;
  }

  /** False when someone else's change is in the way. */
  async undo(action: Action): Promise<boolean> {
    const store = this.#store;
    const { path } = action;
    switch (action.do) {
      case "create":
        return (await this.#uncreate(action)) && this.#dropScratch(action, action.witness);
      case "replace":
        return (await this.#unreplace(action)) && this.#dropScratch(action, spareOf(action.staged));
      case "move":
        return (await this.#moveBack(action)) && this.#dropScratch(action, action.witness);
      case "makeFolder":
        return store.removeFolder(path);
      case "removeFolder":
        if ((await store.stat(path))?.isFolder === false) return false;
        await store.makeFolder(path, action.mode);
        return true;
      case "mark":
        await store.remove(path);
        return true;
    }
  }

  /** At once, so that a rollback that is cut short leaves no trace of the actions that it has undone. */
  async #dropScratch(action: Action, scratch: string | undefined): Promise<true> {
    for (const file of displacedBy([action])) if (file.scratch === scratch) await this.#late.release(file);
    return true;
  }

  async #uncreate(action: ActionOf<"create">): Promise<boolean> {
    const store = this.#store;
    const { path, staged, version } = action;
    const isOurs = (await isDone(store, action)) !== false || (await this.#areOneFile(staged, path));
    const isUntouched = isOurs ? await hasVersion(store, path, version) : await this.#isCopy(path, staged, action);
    if (isUntouched) await store.remove(path);
    return !isOurs || !(await store.stat(path));
  }

  async #unreplace(action: ActionOf<"replace">): Promise<boolean> {
    const store = this.#store;
    const { path, staged, backup, version } = action;
    if ((await isInPlace(store, action)) && !(await undoInPlace(store, action, this.#run?.writtenInPlace.get(action))))
      return false;
    if (await store.stat(staged)) {
      await store.remove(backup);
      return true;
    }
    // If someone has deleted the scratch files, the new text stays, and history must keep the old.
    if (!(await store.stat(backup))) return !(await hasVersion(store, path, version));
    const bytes = this.#run?.edits.get(path)?.bytes ?? (await readIfVersion(store, path, version));
    if (!bytes) return false;
    try {
      return await renameBack(store, action, bytes, this.#late);
    } catch (error) {
      // Taking hold of the new file may need space, and a bare rename does not.
      const isFull = expectVaultError(error).code === "vault_mutation.no_space";
      if (!isFull || !(await hasVersion(store, path, version))) throw error;
      await store.rename(backup, path);
      return true;
    }
  }

  async #moveBack(action: ActionOf<"move">): Promise<boolean> {
    const store = this.#store;
    const { path, to, version, witness } = action;
    const [old, moved] = [await store.stat(path), await store.stat(to)];
    const wasDone = await isDone(store, action);
    if (!moved) return old !== undefined || !wasDone;
    if ((await this.#areOneFile(path, to)) || (witness && (await this.#isCopy(to, path, action)))) {
      await store.remove(to);
      return true;
    }
    if (wasDone === false) return true;
    if (old || !(this.#run || isScratch(to) || (await hasVersion(store, to, version)))) return false;
    if (!(await store.stat(folderOf(path)))?.isFolder) return false;
    await moveFile(store, to, path);
    return true;
  }

  async #areOneFile(a: string, b: string): Promise<boolean> {
    const first = await this.#store.stat(a);
    return first !== undefined && first.identity === (await this.#store.stat(b))?.identity;
  }

  /** Whether `path` is a whole or partial copy of `source` that the action made, as it does where hard links are missing. */
  async #isCopy(path: string, source: string, { witness }: ActionOf<"create" | "move">): Promise<boolean> {
    const store = this.#store;
    const [copy, original] = [await store.stat(path), await store.stat(source)];
    if (!witness || copy?.isFolder !== false || original?.isFolder !== false || copy.size > original.size) return false;
    if (!startsWithBytes(await readStart(store, source), await readStart(store, path))) return false;
    // With hard links the action makes no copy, so this one would be someone else's.
    const probe = spareOf(witness);
    await store.remove(probe);
    await store.link(path, probe);
    const hasHardLinks = await this.#areOneFile(path, probe);
    await store.remove(probe);
    return !hasHardLinks;
  }
}

/** A file that moves can be too large to read whole. */
async function readStart(store: Store, path: string): Promise<Uint8Array> {
  const file = await store.open(path);
  return file.read(0, Math.min(file.stat.size, LIMITS.versionCheckBytes.value)).finally(() => file.close());
}
