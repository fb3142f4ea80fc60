import type { Call } from "../../base/call.ts";
import type { JsonValue } from "../../base/json.ts";
import { type PageInfo, type PageRequest, takePage } from "../../base/paging.ts";
import { byCodeUnit } from "../../base/sorted.ts";
import { Tally } from "../../base/tally.ts";
import { openScope, type VaultView } from "../../engine/vault-view.ts";
import type { Note } from "../../facts/note.ts";
import { PROPERTIES } from "../../facts/note-facts.ts";
import { scanNotes } from "../../facts/scan.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { foldName } from "../../path/names.ts";
import { countInlineNames, countInlineValues, type InlineFieldCount, type InlineFieldFact } from "./inline-fields.ts";
import { inferType, readDeclaredTypes } from "./property-type.ts";

export interface PropertyListRequest extends PageRequest {
  /** Lists this property's values instead of the names. Case is ignored. */
  readonly name?: string;
  readonly directory?: string;
}

/** Each list has the commonest first, and counts notes. `total` is that of `properties` or `values`. */
export interface PropertyListResult extends PageInfo {
  readonly properties?: { name: string; type: string; count: number }[];
  /** Each member of a list is a value of its own. */
  readonly values?: { value: JsonValue; count: number }[];
  /** Dataview's `key:: value` fields, if there are any. One page covers them and the properties, side by side. */
  readonly inlineFields?: InlineFieldCount[];
  /** The values of the inline field of that name, as they are written. */
  readonly inlineValues?: { value: string; count: number }[];
  /** The whole length of either of those two. */
  readonly totalInline?: number;
  /** Says when the types set in Obsidian could not be read. */
  readonly warnings?: { code: string; message: string }[];
  readonly scan?: ScanReport;
}

const PAGE_SIZE = 100;

export async function listProperties(
  view: VaultView,
  inline: InlineFieldFact,
  request: PropertyListRequest,
  call: Call,
): Promise<PropertyListResult> {
  const { scope, snapshot } = await openScope(view, { directory: request.directory }, call);
  const { notes, report } = await scanNotes(view, snapshot, { facts: [PROPERTIES, inline], scope }, call);
  const scan = report && { scan: report };
  if (request.name === undefined) {
    const { types, warnings } = await readDeclaredTypes(view);
    const { page, ...paging } = takePage(countNames(notes, types), request, PAGE_SIZE);
    const fields = inlinePage("inlineFields", countInlineNames(notes, inline), request);
    return { properties: page, ...paging, ...fields, ...(warnings && { warnings }), ...scan };
  }
  const { page, ...paging } = takePage(countValues(notes, foldName(request.name)), request, PAGE_SIZE);
  const written = inlinePage("inlineValues", countInlineValues(notes, inline, foldName(request.name)), request);
  return { values: page.map(([json, count]) => ({ value: JSON.parse(json), count })), ...paging, ...written, ...scan };
}

/** Nothing for an empty list. It has `nextOffset` while this list goes on, even if that of the properties has ended. */
function inlinePage(field: "inlineFields" | "inlineValues", items: readonly object[], request: PageRequest) {
  const { page, total, ...next } = takePage(items, request, PAGE_SIZE);
  return total === 0 ? undefined : { [field]: page, totalInline: total, ...next };
}

/** Folds each spelling once, since a vault repeats a few keys thousands of times. */
function keyFolder(): (name: string) => string {
  const folded = new Map<string, string>();
  return (name) => {
    const key = folded.get(name) ?? foldName(name);
    folded.set(name, key);
    return key;
  };
}

function countNames(notes: readonly Note[], declared: ReadonlyMap<string, string>) {
  const fold = keyFolder();
  const properties = new Map<string, { spellings: Tally; types: Tally; lastNote?: Note }>();
  for (const note of notes) {
    for (const [name, value] of Object.entries(note.get(PROPERTIES).values)) {
      const key = fold(name);
      const property = properties.get(key) ?? { spellings: new Tally(), types: new Tally() };
      if (property.lastNote === note) continue;
      properties.set(key, property);
      property.lastNote = note;
      property.spellings.add(name);
      const type = inferType(value);
      if (type) property.types.add(type);
    }
  }
  return [...properties]
    .map(([key, { spellings, types }]) => ({
      name: spellings.commonest() ?? key,
      type: declared.get(key) ?? types.commonest() ?? "text",
      count: spellings.total,
    }))
    .sort((a, b) => b.count - a.count || byCodeUnit(a.name, b.name));
}

/** Values as JSON text, each with the number of notes that hold it. */
function countValues(notes: readonly Note[], key: string): [string, number][] {
  const fold = keyFolder();
  const tally = new Tally();
  for (const note of notes) {
    const held = Object.entries(note.get(PROPERTIES).values).flatMap(([name, value]) =>
      fold(name) === key ? membersOf(value) : [],
    );
    for (const json of new Set(held.map((value) => JSON.stringify(value)))) tally.add(json);
  }
  return tally.ranked();
}

/** An empty item of a list is no value, but a property without a value counts as null. */
const membersOf = (value: JsonValue): JsonValue[] =>
  Array.isArray(value) ? value.filter((member) => member !== null) : [value];
