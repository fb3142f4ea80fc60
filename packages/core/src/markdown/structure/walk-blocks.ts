import type { Code, Definition, Heading, Html, ListItem as ItemNode, Nodes, Paragraph } from "mdast";
import type { ListItem } from "../note-structure.ts";
import type { Span } from "../span.ts";
import { lastLineEnd, lineEndAt } from "./source-lines.ts";
import type { SourceTree } from "./source-tree.ts";

export type Leaf = Paragraph | Heading | Code | Html | Definition;

export interface BlockWalk {
  /** The blocks that hold text, at any depth, in source order. */
  readonly leaves: Leaf[];
  readonly listItems: ListItem[];
  /** For each paragraph directly in a list item, the item's text up to that paragraph's end. */
  readonly itemParagraphs: Span[];
}

const CHECKBOX = /(?:[-+*]|\d+[.)])[ \t]+\[([^\r\n])\](?=\s|$)/uy;

export function walkBlocks(tree: SourceTree): BlockWalk {
  const walk: BlockWalk = { leaves: [], listItems: [], itemParagraphs: [] };
  const pending: Nodes[] = [tree.root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    switch (node.type) {
      case "paragraph":
      case "heading":
      case "code":
      case "html":
      case "definition":
        walk.leaves.push(node);
        break;
      default:
        if (node.type === "listItem" && !tree.isFootnote(node)) addItem(tree, node, walk);
        pushChildren(pending, node);
    }
  }
  return walk;
}

/** Stacks a node's children so that they come off in source order. */
export function pushChildren(pending: Nodes[], node: Nodes): void {
  if (!("children" in node)) return;
  for (let index = node.children.length - 1; index >= 0; index--) pending.push(node.children[index] as Nodes);
}

function addItem(tree: SourceTree, item: ItemNode, { listItems, itemParagraphs }: BlockWalk): void {
  const { text } = tree;
  const start = tree.startOf(item);
  let end: number | undefined;
  let textStart: number | undefined;
  for (const child of item.children) {
    if (child.type === "list") {
      end ??= Math.min(lineEndAt(text, start), tree.startOf(child));
      break;
    }
    textStart ??= tree.startOf(child);
    end = lastLineEnd(text, tree.spanOf(child));
    if (child.type === "paragraph") itemParagraphs.push({ start: textStart, end });
  }
  end ??= lineEndAt(text, start);
  CHECKBOX.lastIndex = start;
  const status = item.children[0]?.type === "code" ? undefined : CHECKBOX.exec(text)?.[1];
  if (status === undefined) listItems.push({ start, end });
  else listItems.push({ start, end, task: { status, offset: CHECKBOX.lastIndex - 1 - status.length } });
}
