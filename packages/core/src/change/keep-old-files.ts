import { startsWithBytes } from "../base/bytes.ts";
import { expectVaultError } from "../base/vault-error.ts";
import { versionOf } from "../path/text-policy.ts";
import type { Store } from "../store/store-writer.ts";
import { isInPlace } from "./edit-in-place.ts";
import { isStatVersion, readIfVersion } from "./file-version.ts";
import type { LateBytes } from "./late-bytes.ts";
import { hold, inGroups, isWriteProtected, PARALLEL_FLUSHES, type ScheduleRun } from "./run-schedule.ts";
import type { Action, ActionOf } from "./schedule.ts";
import { spareOf } from "./scratch-files.ts";

/** An action that put a new file at `path` in place of an old one, which now has the name `backup`. */
type Edit = ActionOf<"create" | "replace"> & { readonly backup: string };

interface Rewrite {
  readonly edit: Edit;
  readonly old: Uint8Array;
  readonly bytes: Uint8Array;
}

const isEdit = (action: Action): action is Edit => "backup" in action && action.backup !== undefined;

/**
 * After the commit, writes each edit into the old file and gives that its name back. So a note keeps its creation time
 * and attributes, and a program that holds it open goes on writing to it. The path holds the new text throughout, so
 * nothing is torn if this is cut short. `run` is absent in a recovery.
 */
export async function keepOldFiles(
  store: Store,
  actions: readonly Action[],
  late: LateBytes,
  onFailure: (error: unknown) => void,
  run?: ScheduleRun,
): Promise<void> {
  const edits = actions.filter(isEdit);
  for (let start = 0; start < edits.length; start += PARALLEL_FLUSHES) {
    const rewrites: Rewrite[] = [];
    for (const edit of edits.slice(start, start + PARALLEL_FLUSHES)) {
      const rewrite = await planRewrite(store, edit, late, run).catch(onFailure);
      if (rewrite) rewrites.push(rewrite);
    }
    const rewritten: Rewrite[] = [];
    await inGroups(rewrites, async (rewrite) => {
      const { edit, old, bytes } = rewrite;
      // After a failed rewrite, the end of the file may be part of the new text, and must not pass for an append.
      late.account(edit.backup, undefined);
      if (!(await store.rewrite?.(edit.backup, old, bytes).catch(onFailure))) return;
      late.account(edit.backup, bytes);
      rewritten.push(rewrite);
    });
    // One at a time, so that little time passes between the last look at a file and its rename.
    for (const { edit, bytes } of rewritten) await renameBack(store, edit, bytes, late).catch(onFailure);
  }
  // A program that opened a file just before it was renamed gets the time to make its write, which is then carried over.
  if (edits.length > 0) await new Promise((resolve) => setTimeout(resolve));
}

/** Nothing when the old file cannot be used again, or has never lost its path. */
async function planRewrite(store: Store, edit: Edit, late: LateBytes, run?: ScheduleRun): Promise<Rewrite | undefined> {
  const { path, backup, base, version } = edit;
  const stat = await store.stat(backup);
  // A hard link that was made meanwhile, by a backup program for one, must keep the old bytes.
  if (!stat || stat.hardLinks > 1 || isStatVersion(base) || (await isInPlace(store, edit))) return undefined;
  const known = run?.edits.get(path);
  let old = await store.read(backup, stat);
  if (known && startsWithBytes(old, known.before)) old = known.before;
  else if (![base, version].includes(await versionOf(old))) await late.save({ scratch: backup, path, versions: [] });
  late.account(backup, old);
  if (!store.rewrite || isWriteProtected(stat) || !(await store.stat(backup))) return undefined;
  // The witness is a hard link to the new file, whose appends would be counted twice if it stayed.
  if (edit.do === "create" && edit.witness) await late.release({ scratch: edit.witness, path, versions: [version] });
  const bytes = known?.bytes ?? (await readIfVersion(store, path, version));
  return bytes && { edit, old, bytes };
}

/**
 * Renames the old file over the new one, and carries over what was appended to that one's `bytes`. False, with the new
 * file left in place, if another program has changed it in any other way.
 */
export async function renameBack(store: Store, edit: Edit, bytes: Uint8Array, late: LateBytes): Promise<boolean> {
  const { path, backup, staged, version } = edit;
  const spare = spareOf(staged);
  await late.release({ scratch: spare, path, versions: [version] });
  let isBack = false;
  let carried: number | undefined;
  try {
    const replaced = await hold(store, path, spare);
    late.account(spare, bytes);
    carried = await late.carry(spare, backup);
    if (carried === undefined) return false;
    await store.rename(backup, path, replaced);
    isBack = true;
  } catch (error) {
    if (!LEFT_IN_PLACE.includes(expectVaultError(error).code)) throw error;
    return false;
  } finally {
    if (!isBack) {
      // The new file keeps what was appended to it, so those bytes must not be carried back to it.
      if (carried) late.account(backup, undefined);
      await store.remove(spare);
    }
  }
  // At once, to keep the appends in their order. If it fails, releasing the spare name tries again.
  await late.carry(spare, path).catch(expectVaultError);
  return true;
}

/** The new file was replaced or deleted by another program, or has moved to another filesystem than the old one's. */
const LEFT_IN_PLACE = ["vault_mutation.version_conflict", "vault_read.not_found", "vault_mutation.cross_device"];
