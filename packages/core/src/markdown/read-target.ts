import type { JsonValue } from "../json.ts";
import { respell, rewriteHeadings } from "./heading-levels.ts";
import type { Block, Heading, StructureParser } from "./note-structure.ts";
import { outlineOf } from "./outline.ts";
import { readFrontmatterTarget } from "./read-frontmatter-target.ts";
import { resolveBlock, resolveSection } from "./resolve-address.ts";
import { extentOf, type SectionOwner } from "./section-extent.ts";
import { bodyHasNoMarker, type ReadScope, type Target } from "./target.ts";

export function readTarget(text: string, parse: StructureParser, address: Target, scope: ReadScope): JsonValue {
  if (address.targetType === "frontmatter") return readFrontmatterTarget(text, address.target, scope);
  const { headings, blocks } = parse(text);
  if (address.targetType === "block") return readBlock(text, resolveBlock(blocks, address.target), scope);
  return readSection(text, headings, resolveSection(outlineOf(headings), address.target), scope);
}

/** Without the gaps at its edges, and with heading levels relative to the scope. */
export function readSection(text: string, headings: readonly Heading[], owner: SectionOwner, scope: ReadScope): string {
  const { start, body } = extentOf(text, owner);
  if (!owner) {
    if (scope !== "content") throw bodyHasNoMarker();
    return text.slice(body.start, body.end);
  }
  if (scope === "marker") return owner.heading.text;
  const span = scope === "content" ? body : { start, end: body.end };
  const base = owner.heading.level - (scope === "content" ? 0 : 1);
  return rewriteHeadings(text, headings, span, (heading) => respell(text, heading, heading.level - base));
}

export function readBlock(text: string, block: Block, scope: ReadScope): string {
  if (scope === "marker") return block.id;
  const { start, end } = scope === "content" ? block.content : block;
  return text.slice(start, end);
}
