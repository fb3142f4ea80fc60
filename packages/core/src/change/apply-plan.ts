/*
 * The write path. Its order follows from four invariants:
 *
 * 1. A path holds its old bytes or its new ones, never a mix. Bytes are written under a scratch name, flushed, and only
 *    then given the path, by one rename or link. Where a disk has no hard links, this yields to 4: see edit-in-place.ts.
 * 2. Until the commit, every old file's bytes keep a name, so a rollback needs nothing from the journal but the actions.
 * 3. The journal names every action before the first is taken, and each leaves a scratch file as its proof. Recovery
 *    undoes only what is proven, since the user may have done the same thing by hand since the crash.
 * 4. No lock binds other programs, so they may write to a file after it has lost its path. Its scratch name is therefore
 *    only removed once its bytes are known to be in the vault, in history or in the trash.
 */
import { type Call, Pacer } from "../base/call.ts";
import { LIMITS } from "../base/limits.ts";
import { expectVaultError, VaultError } from "../base/vault-error.ts";
import { versionOf } from "../path/text-policy.ts";
import type { Store } from "../store/store-writer.ts";
import { readWithin } from "../store/vault-files.ts";
import { newChangeId, timeOfChange } from "./change-id.ts";
import { checkSpace, checkWritable } from "./check-writable.ts";
import type { Journal, JournalEntry } from "./journal.ts";
import { keepOldFiles } from "./keep-old-files.ts";
import { displacedBy, LateBytes } from "./late-bytes.ts";
import type { Plan, Warning } from "./plan.ts";
import { firstFew } from "./receipt.ts";
import { type RollBackOutcome, rollBack } from "./roll-back.ts";
import { ScheduleRun } from "./run-schedule.ts";
import { planSchedule } from "./schedule.ts";

/** Where changes go. Hold the store's lock while using it. */
export interface JournaledStore {
  readonly store: Store;
  readonly journal?: Journal;
}

/** Carries out all of a plan or none of it, and returns what went wrong after the change already stood. */
export async function applyPlan(
  journaled: JournaledStore,
  plan: Plan,
  { id, tool }: { readonly id: string; readonly tool: string },
  call: Call,
): Promise<Warning[]> {
  const { store, journal } = journaled;
  await checkWritable(store, plan, call);
  const schedule = planSchedule(plan, id);
  const { actions, scratch } = schedule;
  const entry = { id, actions, scratch, forgotten: plan.forgotten, isSnapshot: plan.snapshot && true };
  await journal?.begin(entry, plan, tool);
  const run = new ScheduleRun(store, schedule);
  try {
    await run.run(call);
    await journal?.commit(entry);
  } catch (error) {
    throw withAftermath(error, await abandon(journaled, entry, run), journal !== undefined);
  }
  return [...run.warnings, ...(await finish(journaled, entry, run))];
}

/** Fails as {@link applyPlan} would, as far as that can be told without writing. It needs no lock. */
export async function checkPlan({ store, journal }: JournaledStore, plan: Plan, call: Call): Promise<void> {
  await checkWritable(store, plan, call);
  await journal?.check(plan);
  await checkSpace(store, plan);
}

/** Rolls back what a killed writer left half done, and tidies up after one that had committed. */
export async function recover(journaled: JournaledStore): Promise<Warning[]> {
  const warnings: Warning[] = [];
  for (const { entry, state } of (await journaled.journal?.unfinished()) ?? []) {
    if (state === "committed") warnings.push(...(await finish(journaled, entry)));
    else {
      const { outcome, late } = await abandon(journaled, entry);
      warnings.push({ code: "recovered", message: RECOVERED[outcome] }, ...late);
    }
  }
  return warnings;
}

const RECOVERED: Record<RollBackOutcome, string> = {
  restored: "An earlier change had been interrupted, and was rolled back first.",
  diverged: "An earlier change had been interrupted. It was rolled back, except for files that were edited since.",
  failed: "An earlier change was interrupted, and cannot be rolled back yet. Check the vault's permissions.",
};

interface Abandoned {
  readonly outcome: RollBackOutcome;
  readonly late: readonly Warning[];
}

async function abandon(journaled: JournaledStore, entry: JournalEntry, run?: ScheduleRun): Promise<Abandoned> {
  const { store, journal } = journaled;
  const late = lateBytesOf(journaled, entry);
  const outcome = await rollBack(store, entry, late, run);
  // A failure here can be ignored: the entry stays in the journal, and rolling it back again changes nothing.
  if (outcome === "restored") await journal?.discard(entry).catch(expectVaultError);
  if (outcome === "diverged") await journal?.archive(entry, "pending").catch(expectVaultError);
  return { outcome, late: late.warnings };
}

async function finish(journaled: JournaledStore, entry: JournalEntry, run?: ScheduleRun): Promise<Warning[]> {
  const { store, journal } = journaled;
  const late = lateBytesOf(journaled, entry);
  let failure: VaultError | undefined;
  const keepFailure = (error: unknown) => {
    failure = expectVaultError(error);
  };
  await keepOldFiles(store, entry.actions, late, keepFailure, run);
  // What is written to a file during its permanent deletion is deleted with it.
  const displaced = displacedBy(entry.actions).filter(({ path }) => path !== entry.forgotten);
  const others = new Set(entry.scratch);
  const pacer = new Pacer({});
  for (const file of displaced) {
    if (pacer.due) await pacer.pause();
    others.delete(file.scratch);
    await late.release(file).catch(keepFailure);
  }
  for (const path of others) await store.remove(path).catch(keepFailure);
  await journal?.archive(entry, "committed").catch(keepFailure);
  if (!failure) return late.warnings;
  const message = `The change was made, but tidying up failed: ${failure.message}`;
  return [...late.warnings, { code: "cleanup_failed", message }];
}

/** Late bytes are saved as a snapshot, which a restore puts back and which is not pruned by itself. */
function lateBytesOf(journaled: JournaledStore, { id: changeId }: JournalEntry): LateBytes {
  const { store, journal } = journaled;
  return new LateBytes(store, async ({ scratch, path }) => {
    const stat = journal && (await store.stat(scratch));
    if (!stat) return undefined;
    try {
      const before = await readWithin(store, { path: scratch, stat }, LIMITS.versionCheckBytes.value);
      const version = await versionOf(before);
      const files = [{ from: path, to: path, base: version, version, before, mode: stat.mode }];
      const snapshot = { label: `Written by another program during ${changeId}` };
      const id = newChangeId(timeOfChange(changeId) + 1);
      const plan = { files, madeFolders: [], removedFolders: [], snapshot, warnings: [] };
      await applyPlan(journaled, plan, { id, tool: "late_write" }, {});
      return id;
    } catch (error) {
      expectVaultError(error);
      return undefined;
    }
  });
}

/** Adds to a change's error whatever its rollback could not put back as it was. */
function withAftermath(error: unknown, { outcome, late }: Abandoned, hasJournal: boolean): unknown {
  if (!(error instanceof VaultError) || (outcome === "restored" && late.length === 0)) return error;
  const remedy = hasJournal ? "The next change will try again." : "Old bytes are in hidden .vault-mcp-*.tmp files.";
  const state = {
    restored: "The change was rolled back.",
    diverged: "The change was rolled back, except for files that another program changed meanwhile.",
    failed: `Rolling back failed too. ${remedy}`,
  }[outcome];
  const message = [error.message, state, ...firstFew(late).map((warning) => warning.message)].join(" ");
  return new VaultError(
    error.code,
    message,
    { ...error.details, rolledBack: outcome === "restored" },
    { cause: error },
  );
}
