import type { Call } from "../base/call.ts";
import { VaultError } from "../base/vault-error.ts";
import type { Receipt } from "../change/receipt.ts";
import type { WriteRules } from "../change/write-rules.ts";
import type { VaultDraft } from "../engine/draft.ts";
import type { LiveVault } from "../engine/live-vault.ts";

/** What planning needs of a vault. It holds no writer. */
export interface VaultInternals {
  readonly view: LiveVault;
  readonly rules: WriteRules;
}

/** The key under which a vault object carries them, out of its public type. */
export const INTERNALS = Symbol("vault internals");

export function internalsOf(vault: object): VaultInternals {
  if (INTERNALS in vault) return vault[INTERNALS] as VaultInternals;
  throw new VaultError("vault_open.invalid_option", "This needs a vault that this library opened.");
}

/** A change that callers cannot ask for as an operation. */
export type DraftEdit = (draft: VaultDraft) => Promise<void>;

/** Plans an edit and applies it, under the vault's lock. */
export type Writer = (edit: DraftEdit, call: Call & { readonly tool: string }) => Promise<Receipt>;

/** The key under which a writable vault, and no other, carries its {@link Writer}. */
export const WRITER = Symbol("vault writer");

export function writerOf(vault: object): Writer {
  if (WRITER in vault) return vault[WRITER] as Writer;
  throw new VaultError("vault_mutation.permission_denied", "This vault was opened for reading. Open it as writable.");
}
