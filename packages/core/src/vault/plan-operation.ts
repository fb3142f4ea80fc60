import { type Call, Pacer } from "../base/call.ts";
import { LIMITS } from "../base/limits.ts";
import { expectVaultError, VaultError } from "../base/vault-error.ts";
import { type Plan, visibleFiles } from "../change/plan.ts";
import { firstFew, type TextFileOutcome } from "../change/receipt.ts";
import type { WriteRules } from "../change/write-rules.ts";
import { type Step, VaultDraft } from "../engine/draft.ts";
import type { LiveVault } from "../engine/live-vault.ts";
import { toCheckedPlan } from "../features/consequences/index.ts";
import { historyOff, type OpenState } from "../features/history/history-reader.ts";
import { planForgetting } from "../features/history/plan-forgetting.ts";
import { planSnapshot } from "../features/history/plan-snapshot.ts";
import { restore } from "../features/history/restore.ts";
import { restoreMany } from "../features/history/restore-many.ts";
import { type Operation, SEPARABLE_STEPS, STEPS } from "./operations.ts";
import type { DraftEdit } from "./vault-internals.ts";

export interface PlanningContext {
  readonly rules: WriteRules;
  readonly call: Call;
  /** For a restore or a snapshot. */
  readonly openState?: OpenState;
}

export interface PlannedOperation {
  readonly plan: Plan;
  /** The operation's own fields of the receipt. */
  readonly details: object;
  readonly textFile?: TextFileOutcome;
  /** For each step of a batch whose files must change together, the paths that it touched. */
  readonly ties?: readonly (readonly string[])[];
}

/** Works out what an operation would change, and writes nothing. */
export async function planOperation(
  view: LiveVault,
  operation: Operation,
  { rules, call, openState }: PlanningContext,
): Promise<PlannedOperation> {
  if (operation.type === "snapshot") {
    if (!openState) throw historyOff();
    return { plan: await planSnapshot(view, operation, call), details: {} };
  }
  const draft = new VaultDraft(view, rules, call);
  const ties: string[][] = [];
  const details = await (operation.type === "batch"
    ? runBatch(draft, operation.operations, ties)
    : run(draft, operation, openState));
  const checked = await toCheckedPlan(draft, { isUndo: isRestore(operation) });
  const plan = await planForgetting(draft, { ...checked, restores: restoredWholeBy(operation) }, openState);
  return { plan, details, textFile: await soleTextFile(draft, plan), ties };
}

/** As {@link planOperation}, for a change that is no operation. */
export async function planEdit(
  view: LiveVault,
  edit: DraftEdit,
  { rules, call }: PlanningContext,
): Promise<PlannedOperation> {
  const draft = new VaultDraft(view, rules, call);
  await edit(draft);
  return { plan: await toCheckedPlan(draft), details: {} };
}

const isRestore = (operation: Operation) => operation.type === "restore" || operation.type === "restoreMany";

function restoredWholeBy(operation: Operation): readonly string[] | undefined {
  if (!isRestore(operation) || operation.path) return undefined;
  return operation.type === "restore" ? [operation.id] : operation.ids;
}

function run(draft: VaultDraft, operation: Operation, openState: OpenState | undefined): Promise<object> {
  if (operation.type === "restoreMany") return restoreMany(draft, openState, operation);
  return operation.type === "restore" ? restore(draft, openState, operation) : runStep(draft, operation);
}

async function runStep(draft: VaultDraft, { type, ...request }: Operation): Promise<object> {
  if (!Object.hasOwn(STEPS, type)) {
    const message = `An operation of type "${type}" cannot be used here. Use one of: ${Object.keys(STEPS).join(", ")}.`;
    throw new VaultError("input.invalid", message);
  }
  const step = STEPS[type as keyof typeof STEPS] as Step<object, object | undefined>;
  return (await step(draft, request)) ?? {};
}

async function runBatch(draft: VaultDraft, operations: readonly Operation[], ties: string[][]): Promise<object> {
  const most = LIMITS.batchOperations.value;
  if (operations.length === 0 || operations.length > most) {
    throw new VaultError(
      "input.invalid",
      `A batch holds 1 to ${most} operations, and this one has ${operations.length}.`,
    );
  }
  const steps: object[] = [];
  const pacer = new Pacer(draft.call);
  for (const [step, operation] of operations.entries()) {
    if (pacer.due) await pacer.pause(step, operations.length);
    try {
      const start = draft.touched.length;
      const details = await runStep(draft, operation);
      if (!SEPARABLE_STEPS.has(operation.type) || "linksUpdated" in details) ties.push(draft.touched.slice(start));
      if (draft.forgets) throw new VaultError("input.invalid", "A permanent delete cannot be part of a batch.");
      if (Object.keys(details).length > 0) steps.push({ step, ...details });
    } catch (error) {
      const { code, message, details } = expectVaultError(error);
      const explained = `Step ${step} (from 0) failed, so nothing was changed. ${message}`;
      throw new VaultError(code, explained, { ...details, step }, { cause: error });
    }
  }
  const listsFiles = (details: object) =>
    Object.values(details).some((value) => Array.isArray(value) && value.length > 0);
  // A step that had to leave files out must not be crowded out by those that went well.
  const shown = firstFew([...steps.filter(listsFiles), ...steps.filter((details) => !listsFiles(details))]);
  return {
    ...(shown.length > 0 && { steps: shown }),
    ...(shown.length < steps.length && { moreSteps: steps.length - shown.length }),
  };
}

/** The one file that changes, if it ends as text; or the one that was written with the text it held. */
async function soleTextFile(draft: VaultDraft, plan: Plan): Promise<TextFileOutcome | undefined> {
  const changed = visibleFiles(plan.files);
  const [path, ...others] = changed.length > 0 ? changed.map(({ to }) => to) : draft.written;
  if (path === undefined || others.length > 0) return undefined;
  try {
    const { version, stat } = await draft.files.readText(path, draft.rules.maxWriteBytes);
    return { path, version, sizeBytes: stat.size, created: changed.length > 0 && changed[0]?.from === undefined };
  } catch (error) {
    expectVaultError(error);
    return undefined;
  }
}
