import type { VaultView } from "../catalog/vault-view.ts";

export type NoteApi = object;

export const createNoteApi = (_view: VaultView): NoteApi => ({});
