import type { Call } from "./call.ts";
import { LiveVault } from "./catalog/live-vault.ts";
import { applyPlan, recover } from "./change/apply-plan.ts";
import { newChangeId } from "./change/change-id.ts";
import { altersNothing } from "./change/plan.ts";
import { type Receipt, summarise } from "./change/receipt.ts";
import { writeRules } from "./change/write-rules.ts";
import type { Operation, OperationDetails } from "./features/operations.ts";
import { planOperation } from "./features/plan-operation.ts";
import type { Store } from "./store/store-writer.ts";
import { Turns } from "./store/turns.ts";
import { type Vault, type VaultOptions, vaultOver } from "./vault.ts";

export type WritableVaultOptions = VaultOptions;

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
}

export function createWritableVault(store: Store, options: WritableVaultOptions = {}): WritableVault {
  const view = new LiveVault(store, options);
  const vault = vaultOver(view, options);
  const rules = writeRules(options);
  const destination = { store };
  const turns = new Turns();

  async function apply(operation: Operation, call: ApplyCall): Promise<Receipt> {
    const recovered = await recover(destination);
    const { plan, details, textFile } = await planOperation(view, operation, { rules, call });
    const id = altersNothing(plan) ? null : newChangeId(view.now().getTime());
    const late = id ? await applyPlan(destination, plan, { id, tool: call.tool ?? operation.type }, call) : [];
    const outcome = summarise(plan, [...recovered, ...late, ...plan.warnings]);
    return { message: "OK", changeId: null, ...textFile, ...details, ...outcome };
  }

  return {
    ...vault,
    apply: ((operation: Operation, call: ApplyCall = {}) =>
      turns.take(() => store.withLock(() => apply(operation, call), call))) as WritableVault["apply"],
    close: () => turns.take(vault.close),
  };
}
