import type { JsonObject } from "../../base/json.ts";
import { lineEndingOf, textStart } from "../markdown/lines.ts";
import {
  type Container,
  type Entry,
  readContainer,
  rewriteContainer,
  type Spacing,
  spacingOf,
  type Written,
} from "./json-container.ts";
import type { Canvas } from "./parse-canvas.ts";

/** A node or an edge as it is to be. `index` is its place in the old list; a new one has none. */
export interface CanvasItem {
  values: JsonObject;
  readonly index?: number;
}

const LISTS = ["nodes", "edges"] as const;
type List = (typeof LISTS)[number];

const COMPACT: Spacing = { lead: "", separator: ",", colon: ":", trail: "" };

/**
 * The text of a canvas with other nodes and edges. `old` is what `parseCanvas` made of the text. Only the values that
 * differ from it are written, and new items are laid out like the old ones, or else as Obsidian lays them out.
 */
export function spliceCanvas(given: string, old: Canvas, items: Readonly<Record<List, readonly CanvasItem[]>>): string {
  const changed = LISTS.filter(
    (list) => items[list].length !== old[list].length || items[list].some(({ values }, at) => values !== old[list][at]),
  );
  if (changed.length === 0 && given !== "") return given;
  const text = withMembers(given);
  const root = readContainer(text, text.indexOf("{"));
  const spacing = spacingOf(text, root) ?? COMPACT;
  const [nodes, edges] = LISTS.map((list) => {
    const start = memberAt(root, list)?.valueStart;
    return start !== undefined && text[start] === "[" ? readContainer(text, start) : undefined;
  });
  const sample = nodes?.entries.length ? nodes : edges;
  const model = sample?.entries.at(-1);
  const inner = innerSpacing(spacing);
  const layout = {
    list: (sample && spacingOf(text, sample)) ?? inner,
    item: (model && spacingOf(text, readContainer(text, model.start))) ?? itemSpacing(spacing, inner),
  };

  const print = (list: List, container: Container | undefined): string => {
    const written = items[list].map(({ values, index }): Written => {
      const entry = container?.entries[index ?? -1];
      const before = old[list][index ?? -1];
      return { index, text: entry && before ? editItem(text, entry, before, values) : printItem(values, layout.item) };
    });
    if (!container) return rewriteContainer("[]", readContainer("[]", 0), written, layout.list);
    return rewriteContainer(text, container, written, spacingOf(text, container) ?? layout.list);
  };
  const lists = new Map(changed.map((list) => [list, print(list, list === "nodes" ? nodes : edges)]));
  return text.slice(0, root.start) + withValues(text, root, lists) + text.slice(root.end);
}

/** An empty text, or `{}`, becomes the empty canvas that Obsidian saves. */
function withMembers(text: string): string {
  const blank = ["{", '\t"nodes":[],', '\t"edges":[]', "}"].join(lineEndingOf(text));
  if (!text.includes("{")) return text.slice(0, textStart(text)) + blank;
  return text.includes('"') ? text : text.replace(/\{\s*\}/, blank);
}

/** Of two members with one key, JSON readers take the last. */
const memberAt = ({ entries }: Container, key: string): Entry | undefined =>
  entries.findLast((entry) => entry.key === key);

const indentOf = ({ lead }: Spacing): string => (lead.includes("\n") ? lead.slice(lead.lastIndexOf("\n") + 1) : "");

function innerSpacing(outer: Spacing, indent = indentOf(outer)): Spacing {
  const lead = outer.lead + indent;
  return { lead, separator: `,${lead}`, colon: outer.colon, trail: outer.lead };
}

/** Obsidian, which puts no space after a colon, keeps an item on one line. Pretty-printers give each member a line. */
const itemSpacing = (root: Spacing, list: Spacing): Spacing =>
  root.colon === ":" ? COMPACT : innerSpacing(list, indentOf(root));

function printItem(values: JsonObject, { lead, separator, colon, trail }: Spacing): string {
  const members = Object.entries(values).map(([key, value]) => JSON.stringify(key) + colon + JSON.stringify(value));
  return `{${lead}${members.join(separator)}${trail}}`;
}

function editItem(text: string, entry: Entry, before: JsonObject, after: JsonObject): string {
  if (before === after) return text.slice(entry.start, entry.end);
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  const values = keys.map((key) => [key, key in after ? JSON.stringify(after[key]) : undefined] as const);
  return withValues(text, readContainer(text, entry.start), new Map(values));
}

/** An object in which these keys have this JSON as their values, or are removed. */
function withValues(text: string, object: Container, values: ReadonlyMap<string, string | undefined>): string {
  const spacing = spacingOf(text, object) ?? COMPACT;
  const read = new Set([...values.keys()].map((key) => memberAt(object, key)));
  const kept = object.entries.flatMap((entry, index): Written | [] => {
    const { key = "", start, valueStart, end } = entry;
    const value = values.get(key);
    if (value === undefined && values.has(key)) return [];
    return { index, text: read.has(entry) ? text.slice(start, valueStart) + value : text.slice(start, end) };
  });
  const added = [...values].flatMap(([key, value]) =>
    value === undefined || memberAt(object, key) ? [] : { text: JSON.stringify(key) + spacing.colon + value },
  );
  return rewriteContainer(text, object, [...kept, ...added], spacing);
}
