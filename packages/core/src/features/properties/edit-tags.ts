import { scanNotes } from "../../catalog/scan-notes.ts";
import type { Step } from "../../change/draft.ts";
import { planTagEdit } from "../../edit/tags/plan-tag-edit.ts";
import { TagChange, type TagEdit } from "../../edit/tags/tag-change.ts";
import type { StructureParser } from "../../markdown/note-structure.ts";
import { propertyTags } from "../../markdown/reserved-properties.ts";
import { mayHoldBodyTag } from "../../markdown/tag-syntax.ts";
import { VaultError } from "../../vault-error.ts";
import { type EditedNotes, editFound, editSelection, type NotePlanner, type NoteSelection } from "./edit-notes.ts";

export const editTags: Step<NoteSelection & TagEdit, EditedNotes> = async (draft, request) => {
  const { paths, query, rename, remove = [], add = [] } = request;
  const onlyRenames = add.length === 0 && remove.length === 0;
  if (onlyRenames && !rename) throw new VaultError("input.invalid", "Give at least one of add, remove and rename.");
  const plan = tagPlanner(new TagChange(request), await draft.parser());
  if (!onlyRenames || paths !== undefined || query !== undefined) return editSelection(draft, request, plan);
  const scan = await scanNotes(draft, await draft.snapshot(draft.call), { tier: "properties" }, draft.call);
  const { matched: _everyNote, ...edited } = await editFound(draft, scan, plan);
  return edited;
};

function tagPlanner(change: TagChange, parse: StructureParser): NotePlanner {
  return (note) => {
    const readsBody = change.mayAffect(note.text) && mayHoldBodyTag(note.text);
    const bodyTags = readsBody ? note.structure(parse).tags : [];
    if (readsBody && note.structureError) throw new VaultError("vault_semantic.too_complex", note.structureError);
    const { values, error } = note.frontmatter;
    const names = propertyTags(values).concat(bodyTags.map(({ name }) => name));
    const isUntouched = !error && change.added.length === 0 && names.every((name) => change.fateOf(name) === name);
    return isUntouched ? note.text : planTagEdit(note.text, bodyTags, change);
  };
}
