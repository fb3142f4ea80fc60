import type { Block, Heading, NoteStructure } from "../markdown/note-structure.ts";
import { type OutlineEntry, outlineOf } from "../markdown/outline.ts";
import { foldName } from "../path/names.ts";
import { firstIndexWhere } from "../sorted.ts";
import { groupBy } from "./group-by.ts";

/** What a link's subpath asks for. */
export type Anchor =
  | { readonly kind: "heading"; readonly path: readonly string[] }
  | { readonly kind: "block" | "footnote"; readonly id: string };

/** Undefined for a subpath that names the whole file. */
export function parseAnchor(subpath: string): Anchor | undefined {
  const path = subpath.split("#").filter((piece) => piece !== "");
  const [first] = path;
  if (first === undefined) return undefined;
  if (path.length > 1) return { kind: "heading", path };
  if (first.startsWith("^")) return { kind: "block", id: first.slice(1) };
  // In a wikilink, a footnote's closing bracket is read as part of the link's end.
  return first.startsWith("[^")
    ? { kind: "footnote", id: first.slice(2).replace(/\]$/, "") }
    : { kind: "heading", path };
}

/** Obsidian compares headings without case and without ASCII punctuation, but for `'`, `-` and `_`. */
export const foldHeading = (text: string): string => foldName(text.replace(/[\s!-&(-,./:-@[-^`{-~]+/g, " ").trim());

/** A heading's text as a link can hold it. */
export const linkableHeading = (text: string): string =>
  text
    .replace(/[:#|^\\]|%%|\[\[|\]\]/g, " ")
    .replace(/\s+/g, " ")
    .trim();

/** A note's headings and blocks, as links find them. */
export class AnchorIndex {
  readonly #headings: ReadonlyMap<string, readonly OutlineEntry[]>;
  readonly #blocks: ReadonlyMap<string, readonly Block[]>;

  constructor({ headings, blocks }: NoteStructure) {
    this.#headings = groupBy(outlineOf(headings), ({ heading }) => foldHeading(heading.text));
    this.#blocks = groupBy(blocks, ({ id }) => id.toLowerCase());
  }

  /** What Obsidian opens, and then one rival if the anchor is duplicated. Footnotes are not indexed. */
  find(anchor: Anchor): (Heading | Block)[] {
    if (anchor.kind === "heading") return this.findHeadings(anchor.path).map(({ heading }) => heading);
    return anchor.kind === "block" ? (this.#blocks.get(anchor.id.toLowerCase()) ?? []).slice(-2).reverse() : [];
  }

  findHeadings(path: readonly string[]): OutlineEntry[] {
    const steps = path.map((text) => this.#headings.get(foldHeading(text)) ?? []);
    const opened = scanOnward(steps);
    if (!opened) return [];
    const rival = findNested(steps, 0, undefined, opened);
    return rival ? [opened, rival] : [opened];
  }
}

type Steps = readonly (readonly OutlineEntry[])[];

/** Obsidian's way: each step takes the first later heading of a deeper level, inside the last one's section or not. */
function scanOnward(steps: Steps): OutlineEntry | undefined {
  let found: OutlineEntry | undefined;
  for (const named of steps) {
    const level = found?.heading.level ?? 0;
    let index = indexAfter(named, found);
    while ((named[index]?.heading.level ?? Number.POSITIVE_INFINITY) <= level) index++;
    found = named[index];
    if (!found) return undefined;
  }
  return found;
}

/** Another heading that the steps reach, each inside the last one's section. Six levels bound the recursion. */
function findNested(
  steps: Steps,
  depth: number,
  within: OutlineEntry | undefined,
  except: OutlineEntry,
): OutlineEntry | undefined {
  const named = steps[depth];
  if (!named) return within === except ? undefined : within;
  const end = within?.next?.start ?? Number.POSITIVE_INFINITY;
  for (let index = indexAfter(named, within); (named[index]?.heading.start ?? end) < end; index++) {
    const found = findNested(steps, depth + 1, named[index], except);
    if (found) return found;
  }
  return undefined;
}

const indexAfter = (entries: readonly OutlineEntry[], earlier: OutlineEntry | undefined): number =>
  earlier ? firstIndexWhere(entries, ({ heading }) => heading.start > earlier.heading.start) : 0;
