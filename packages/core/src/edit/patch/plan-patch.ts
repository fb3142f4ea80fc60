import { trimBlankLines } from "../../markdown/line-bounds.ts";
import { withLineEnding } from "../../markdown/lines.ts";
import type { StructureParser } from "../../markdown/note-structure.ts";
import { readBlock, readSection } from "../../markdown/read-target.ts";
import {
  findBlock,
  findSection,
  type HeadingAddress,
  resolveBlock,
  resolveSection,
} from "../../markdown/resolve-address.ts";
import { bodyHasNoMarker, parseTarget } from "../../markdown/target.ts";
import { VaultError } from "../../vault-error.ts";
import { planFrontmatterPatch } from "../properties/plan-frontmatter-patch.ts";
import { checkInstruction, type PatchInstruction, type PatchScope, type TextEdit } from "./instruction.ts";
import { type PatchPlan, PatchSubject } from "./patch-subject.ts";
import { planBlockContent, planBlockMarker, planNewBlock, planWholeBlock } from "./plan-block.ts";
import { planHeadingMarker } from "./plan-heading-marker.ts";
import { planNewSection } from "./plan-new-section.ts";
import { planSectionContent } from "./plan-section-content.ts";
import { planSectionMove } from "./plan-section-move.ts";
import { planTableRows } from "./plan-table-rows.ts";
import { planWholeSection } from "./plan-whole-section.ts";
import { planWithin, resolveWithin } from "./plan-within.ts";

/** A checked instruction, with its defaults filled in. */
type Edit = PatchInstruction & TextEdit & { readonly scope: PatchScope };

/** The text of a note after one instruction. */
export function planPatch(text: string, parse: StructureParser, instruction: PatchInstruction): PatchPlan {
  const { targetType, target } = parseTarget(instruction.targetType, instruction.target);
  checkInstruction(instruction);
  if (targetType === "frontmatter")
    return { text: planFrontmatterPatch(text, { ...instruction, target }), warnings: [] };
  const note = new PatchSubject(text, parse);
  const edit = { ...instruction, scope: instruction.scope ?? "content", content: instruction.content ?? "" };
  return note.plan(targetType === "heading" ? patchHeading(note, target, edit) : patchBlock(note, target, edit));
}

function patchHeading(note: PatchSubject, address: HeadingAddress, edit: Edit): string {
  const { scope, within, destination } = edit;
  if (mayCreate(edit) && address !== null && findSection(note.outline, address) === undefined) {
    return planNewSection(note, address, edit.content);
  }
  const owner = resolveSection(note.outline, address);
  const { headings } = note.structure;
  if (within !== undefined) {
    const block = resolveWithin(note, owner, within);
    // A block that was added beside this one is somewhere in the section, not in this one.
    refuseRepeat(
      edit,
      scope === "content"
        ? note.text.slice(block.start, block.end)
        : readSection(note.text, headings, owner, "content"),
    );
    return planWithin(note, block, scope, edit);
  }
  if (scope !== "parent") {
    const held = readSection(note.original, headings, owner, scope);
    refuseRepeat(edit, held);
    // A read is lossy for skipped levels and mixed line endings, so planning it anew could change bytes.
    if (
      edit.operation === "replace" &&
      (scope === "marker" ? held === edit.content : plain(held) === plain(edit.content))
    ) {
      return note.original;
    }
  }
  if (scope === "content") return planSectionContent(note, owner, edit);
  if (!owner) throw bodyHasNoMarker();
  if (destination) return planSectionMove(note, owner, destination);
  return scope === "marker" ? planHeadingMarker(note, owner, edit) : planWholeSection(note, owner, edit);
}

function patchBlock(note: PatchSubject, address: string, edit: Edit): string {
  const { blocks } = note.structure;
  const { scope, value } = edit;
  if (mayCreate(edit) && value === undefined && !findBlock(blocks, address))
    return planNewBlock(note, address, edit.content);
  const block = resolveBlock(blocks, address);
  if (value !== undefined) return planTableRows(note, block, edit.operation, value);
  const held = readBlock(note.text, block, scope === "parent" ? "content" : scope);
  refuseRepeat(edit, held);
  if (edit.operation === "replace" && held === edit.content) return note.original;
  if (scope === "content") return planBlockContent(note, block, edit);
  return scope === "marker" ? planBlockMarker(note, block, edit) : planWholeBlock(note, block, edit);
}

const mayCreate = ({ createTargetIfMissing, scope, operation }: Edit): boolean =>
  createTargetIfMissing === true && scope === "content" && operation !== "delete";

const plain = (text: string): string => withLineEnding(trimBlankLines(text), "\n");

function refuseRepeat({ rejectIfContentPreexists, operation, content }: Edit, held: string): void {
  if (!rejectIfContentPreexists || (operation !== "prepend" && operation !== "append")) return;
  const added = plain(content).trim();
  if (added === "" || !plain(held).includes(added)) return;
  const message = "The target already holds this content. To add it again, leave out rejectIfContentPreexists.";
  throw new VaultError("vault_semantic.content_preexists", message);
}
