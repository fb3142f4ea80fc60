// Finds and rearranges the entries of a JSON list or object, and keeps the white space between them.
import { createScanner } from "jsonc-parser";
import type { Span } from "../../base/span.ts";

/** An item of a list, or a member of an object with its key. */
export interface Entry extends Span {
  /** Undefined in a list. */
  readonly key: string | undefined;
  readonly keyEnd: number;
  readonly valueStart: number;
}

/** A list or an object, with its brackets. */
export interface Container extends Span {
  readonly entries: readonly Entry[];
}

/** The text after a container's opening bracket, between its entries, after a key, and before its closing bracket. */
export interface Spacing {
  readonly lead: string;
  readonly separator: string;
  readonly colon: string;
  readonly trail: string;
}

/** An entry as it is to be written. `index` is its place among the old entries, if it has one. */
export interface Written {
  readonly text: string;
  readonly index?: number | undefined;
}

/** The container that opens at an offset of valid JSON. It does not recurse, so any nesting is safe. */
export function readContainer(json: string, start: number): Container {
  const scanner = createScanner(json, true);
  const entries: Entry[] = [];
  let entry: { -readonly [Key in keyof Entry]: Entry[Key] } | undefined;
  let depth = 0;
  let previous = "";
  scanner.setPosition(start + 1);
  for (scanner.scan(); ; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const first = json.charAt(offset);
    const closes = first === "]" || first === "}";
    if (depth === 0 && (closes || first === ",")) {
      if (entry) entries.push(entry);
      if (closes) return { start, end: offset + 1, entries };
      entry = undefined;
      continue;
    }
    const end = offset + scanner.getTokenLength();
    const key = entry || json[start] === "[" ? undefined : scanner.getTokenValue();
    entry ??= { start: offset, end, key, keyEnd: end, valueStart: offset };
    entry.end = end;
    if (depth === 0 && previous === ":") entry.valueStart = offset;
    depth += closes ? -1 : Number(first === "[" || first === "{");
    previous = first;
  }
}

/** Undefined for an empty container. */
export function spacingOf(json: string, { start, end, entries }: Container): Spacing | undefined {
  const [first, beforeLast, last] = [entries[0], entries.at(-2), entries.at(-1)];
  if (!first || !last) return undefined;
  const lead = json.slice(start + 1, first.start);
  return {
    lead,
    separator: beforeLast ? json.slice(beforeLast.end, last.start) : `,${lead}`,
    colon: json.slice(first.keyEnd, first.valueStart),
    trail: json.slice(last.end, end - 1),
  };
}

/** The container with these entries. An old one keeps the separator before it, and a new one gets that of `spacing`. */
export function rewriteContainer(json: string, old: Container, written: readonly Written[], spacing: Spacing): string {
  const [open, close] = [json.charAt(old.start), json.charAt(old.end - 1)];
  if (written.length === 0) return old.entries.length === 0 ? json.slice(old.start, old.end) : open + close;
  const parts = written.map(({ text, index = 0 }, place) => {
    const [before, own] = [old.entries[index - 1], old.entries[index]];
    if (place === 0) return spacing.lead + text;
    return (before && own ? json.slice(before.end, own.start) : spacing.separator) + text;
  });
  return open + parts.join("") + spacing.trail + close;
}
