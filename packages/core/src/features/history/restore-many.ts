import { LIMITS } from "../../base/limits.ts";
import { byCodeUnit } from "../../base/sorted.ts";
import { expectVaultError, VaultError } from "../../base/vault-error.ts";
import type { ChangeDraft } from "../../change/change-draft.ts";
import type { OpenState } from "./history-reader.ts";
import { type RestoreRequest, readSelection, runBackwards } from "./restore.ts";

export interface RestoreManyRequest extends Omit<RestoreRequest, "id"> {
  /** In any order. */
  readonly ids: readonly string[];
}

/** Undoes several changes as one, the newest first. */
export async function restoreMany(
  draft: ChangeDraft,
  openState: OpenState | undefined,
  { ids, path, overwrite }: RestoreManyRequest,
): Promise<{ undone: string[] }> {
  const most = LIMITS.batchOperations.value;
  if (ids.length === 0 || ids.length > most) {
    throw new VaultError("input.invalid", `"ids" holds 1 to ${most} changes.`, { argument: "ids" });
  }
  // An id starts with its time.
  const undone = [...new Set(ids)].sort(byCodeUnit).reverse();
  for (const id of undone) {
    try {
      const record = await readSelection(draft, openState, { id, path });
      if (record.snapshot) {
        throw new VaultError("input.invalid", "It is a snapshot, which changed nothing. Leave it out.");
      }
      await runBackwards(draft, record, Boolean(overwrite));
    } catch (error) {
      const { code, message, details } = expectVaultError(error);
      const explained = `Undoing "${id.slice(0, 40)}" failed, so nothing was changed. ${message}`;
      throw new VaultError(code, explained, { ...details, id: id.slice(0, 40) }, { cause: error });
    }
  }
  return { undone };
}
