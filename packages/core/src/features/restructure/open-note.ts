import { VaultError } from "../../base/vault-error.ts";
import type { DraftText } from "../../change/change-draft.ts";
import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import { withLf } from "../../formats/markdown/lines.ts";
import { kindOf } from "../../path/names.ts";

/** Reads a note that is about to change. */
export async function readNote(draft: Draft, input: string): Promise<DraftText> {
  const { path } = await draft.files.findFile(draft.policy.checkChange(input));
  if (kindOf(path) !== "note") {
    throw new VaultError("input.invalid", `"${path}" is not a note. Name a file that ends in ".md".`, { path });
  }
  return draft.readText(draft.policy.checkChange(path));
}

/** Lines that end in CR alone end in LF in the result. A note that is too complex to parse is refused. */
export async function parseNote(draft: Draft, { path, stat, text }: DraftText): Promise<NoteWithText> {
  const note = await draft.facts.noteFrom({ path, stat, text: withLf(text) }, [STRUCTURE]);
  const { error } = note.get(STRUCTURE);
  if (error !== undefined) throw new VaultError("vault_semantic.too_complex", `In "${path}": ${error}`, { path });
  return note;
}
