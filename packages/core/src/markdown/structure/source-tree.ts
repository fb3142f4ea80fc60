import type { Nodes, Root } from "mdast";
import type { TreeBuilder } from "../note-structure.ts";
import type { Span } from "../span.ts";
import type { Fence } from "./mask-extensions.ts";

/** The syntax tree of a stretch of a note, with its positions as offsets into the note's exact text. */
export class SourceTree {
  readonly text: string;
  readonly root: Root;
  readonly #base: number;
  readonly #fences: ReadonlyMap<number, Fence> | undefined;

  constructor(text: string, start: number, markdown: string, build: TreeBuilder, fences?: ReadonlyMap<number, Fence>) {
    // Both builders drop a leading BOM without counting it, and end a line at a lone CR, which nothing else here does.
    const source = markdown.replace(/^\uFEFF+/, "").replace(/\r(?!\n)/g, " ");
    this.text = text;
    this.root = build(source);
    this.#base = start + markdown.length - source.length;
    this.#fences = fences;
  }

  startOf(node: Nodes): number {
    return this.#base + (node.position?.start.offset ?? 0);
  }

  endOf(node: Nodes): number {
    return this.#base + (node.position?.end.offset ?? 0);
  }

  spanOf(node: Nodes): Span {
    return { start: this.startOf(node), end: this.endOf(node) };
  }

  /** The comment or formula that an HTML node stands for. */
  fenceOf(node: Nodes): Fence | undefined {
    if (node.type !== "html") return undefined;
    let start = this.startOf(node);
    while (this.text[start] === " " || this.text[start] === "\t") start++;
    return this.#fences?.get(start);
  }

  /** Whether a list item stands for a footnote definition. */
  isFootnote(item: Nodes): boolean {
    return this.text[this.startOf(item)] === "[";
  }
}
