import type { Call } from "../base/call.ts";
import { Turns } from "../base/turns.ts";
import { expectVaultError } from "../base/vault-error.ts";
import { applyPlan, checkPlan, recover } from "../change/apply-plan.ts";
import { newChangeId } from "../change/change-id.ts";
import { altersNothing, type Plan, type Warning } from "../change/plan.ts";
import { type Receipt, summarise } from "../change/receipt.ts";
import { writeRules } from "../change/write-rules.ts";
import { LiveVault } from "../engine/live-vault.ts";
import { HistoryJournal, type StateFolder } from "../features/history/history-journal.ts";
import { hasPendingChange, historyOff, listJournal } from "../features/history/history-reader.ts";
import { type PruneRequest, type PruneResult, prune } from "../features/history/prune.ts";
import type { Store } from "../store/store-writer.ts";
import type { Operation, OperationDetails } from "./operations.ts";
import { type PlannedOperation, planEdit, planOperation } from "./plan-operation.ts";
import { type Vault, type VaultOptions, vaultOver } from "./vault.ts";
import { WRITER, type Writer } from "./vault-internals.ts";

export interface WritableVaultOptions extends VaultOptions {
  /** Where history and the journal are kept. Without it there is no undo and no recovery after a crash. */
  readonly state?: StateFolder;
}

export interface ApplyCall extends Call {
  /** What history calls the change. By default, the operation's type. */
  readonly tool?: string;
}

/** A vault that can also be changed. */
export interface WritableVault extends Vault {
  /** Makes the whole change or none of it. Changes take turns, also with those of other processes. */
  apply<Given extends Operation>(
    operation: Given,
    call?: ApplyCall,
  ): Promise<Receipt & OperationDetails<Given["type"]>>;
  /** Removes the oldest changes from history. Changes do this by themselves, with the default bounds. */
  pruneHistory(request?: PruneRequest, call?: Call): Promise<PruneResult>;
}

export function createWritableVault(store: Store, options: WritableVaultOptions = {}): WritableVault {
  const { state } = options;
  /** Reads beside a change of this vault's own are ordinary, and are not told that one is under way. */
  let isApplying = false;
  const view = new LiveVault(store, options, async () => !isApplying && (await hasPendingChange(state)));
  const rules = writeRules(options);
  const openState = state && (() => state.open());
  const journaled = { store, journal: state && new HistoryJournal(state, view.now) };
  const vault = vaultOver(view, options, (plan, call) => checkPlan(journaled, plan, call));
  const turns = new Turns();
  let lastChangeTime = 0;
  /** What recoveries have to tell, kept for the next receipt. */
  let recovered: Warning[] = [];

  const exclusively = <Result>(work: () => Promise<Result>, call: Call) => turns.take(() => store.withLock(work, call));

  /** Two changes within a millisecond still get ids in their order. */
  function nextChangeId(): string {
    lastChangeTime = Math.max(view.now().getTime(), lastChangeTime + 1);
    return newChangeId(lastChangeTime);
  }

  async function recoverNow(): Promise<void> {
    const warnings = [...recovered, ...(await recover(journaled))];
    recovered = [...new Map(warnings.map((warning) => [warning.message, warning])).values()];
  }

  /** Takes the lock only if the journal holds something. */
  async function recoverIfNeeded(call: Call): Promise<void> {
    const folder = state?.open();
    if (folder && (await listJournal(folder)).length > 0) await exclusively(recoverNow, call);
  }

  function write(plan: Plan, change: { id: string; tool: string }, call: Call): Promise<Warning[]> {
    isApplying = true;
    return applyPlan(journaled, plan, change, call).finally(() => {
      isApplying = false;
    });
  }

  async function clearCache(): Promise<Warning[]> {
    try {
      await view.facts.writer.clear();
      return [];
    } catch (error) {
      return [
        {
          code: "cache_not_cleared",
          message: `The file's words may still be in the cache. ${expectVaultError(error).message}`,
        },
      ];
    }
  }

  /** Hold the lock: the plan must rest on the files as they are when it is applied. */
  async function makeChange(planChange: () => Promise<PlannedOperation>, tool: string, call: Call): Promise<Receipt> {
    await recoverNow();
    const { plan, details, textFile } = await planChange();
    const id = altersNothing(plan) ? null : nextChangeId();
    // The cache is cleared before a permanent delete in case of a crash, and after it in case a server wrote meanwhile.
    if (plan.forgotten) await clearCache();
    const late = id ? await write(plan, { id, tool }, call) : [];
    if (plan.forgotten) late.push(...(await clearCache()));
    const outcome = summarise(plan, [...recovered, ...late, ...plan.warnings]);
    recovered = [];
    return { message: "OK", changeId: state ? id : null, ...textFile, ...details, ...outcome };
  }

  async function pruneHistory(request: PruneRequest): Promise<PruneResult> {
    if (!state) throw historyOff();
    const folder = state.open();
    return folder ? prune(folder, request, view.now().getTime()) : { removed: 0, freedBytes: 0, kept: 0 };
  }

  const writer: Writer = (edit, call) =>
    exclusively(() => makeChange(() => planEdit(view, edit, { rules, call }), call.tool, call), call);

  // A failure must not stop reads: they then report the unfinished change, and the next change tries again and says why.
  const started = recoverIfNeeded({}).catch(() => {});

  return {
    ...waitingFor(started, vault),
    // Spread, so that it stays out of the public type.
    ...{ [WRITER]: writer },
    preview: (async (operation: Operation, call: Call = {}) => {
      // As a change does, so that both see the same vault even if another process has died since this one started.
      await recoverIfNeeded(call).catch(expectVaultError);
      return vault.preview(operation, call);
    }) as Vault["preview"],
    apply: ((operation: Operation, call: ApplyCall = {}) => {
      const planChange = () => planOperation(view, operation, { rules, call, openState });
      return exclusively(() => makeChange(planChange, call.tool ?? operation.type, call), call);
    }) as WritableVault["apply"],
    pruneHistory: (request = {}, call = {}) => exclusively(() => pruneHistory(request), call),
    close: () => started.then(() => turns.take(vault.close)),
  };
}

/** The same vault, with each of its methods waiting for `ready` first. All of them are asynchronous. */
function waitingFor(ready: Promise<void>, vault: Vault): Vault {
  const waiting = Object.entries(vault).map(([name, method]: [string, (...args: unknown[]) => Promise<unknown>]) => [
    name,
    (...args: unknown[]) => ready.then(() => method(...args)),
  ]);
  return { ...vault, ...Object.fromEntries(waiting) };
}
