import { foldName } from "../../../path/names.ts";
import { parseNumber } from "./conversions.ts";
import { parseDate } from "./date-value.ts";
import { parseDuration } from "./duration-value.ts";
import { parseWikilink, type Value } from "./value.ts";

/** The `==` of Bases, which also decides what a list contains. */
export function equals(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a === null || b === null) return false;
  if (typeof b === "string") return equalsText(a, b);
  if (typeof a === "string") return equalsText(b, a);
  if (typeof a !== "object" || typeof b !== "object") return false;
  switch (a.type) {
    case "link":
      if (b.type === "link") return a.file || b.file ? a.file === b.file : a.text === b.text;
      return a.file === b;
    case "file":
      return b.type === "link" && b.file === a;
    case "date":
      if (b.type !== "date") return false;
      // A date without a time equals any time of that day.
      return a.hasTime === b.hasTime
        ? a.timestamp === b.timestamp
        : a.withoutTime().timestamp === b.withoutTime().timestamp;
    case "duration":
      return b.type === "duration" && a.totalMilliseconds === b.totalMilliseconds;
    case "list":
      return (
        b.type === "list" &&
        a.items.length === b.items.length &&
        a.items.every((item, index) => equals(item, b.items[index] ?? null))
      );
    case "object":
      return (
        b.type === "object" &&
        a.keys.length === b.keys.length &&
        a.keys.every((key) => b.findKey(key) !== undefined && equals(a.get(key), b.get(key)))
      );
    default:
      return a.type === b.type && equalsText(a, b.toString());
  }
}

/** Text is read as the type of the other side. */
function equalsText(value: NonNullable<Value>, text: string): boolean {
  if (typeof value === "number") return value === parseNumber(text);
  if (typeof value !== "object") return value === text;
  switch (value.type) {
    case "link":
      return value.text === text || equals(value, parseWikilink(text, value.source) ?? null);
    case "file":
      return value.path === text;
    case "date":
      return equals(value, parseDate(text) ?? null);
    case "duration":
      return equals(value, parseDuration(text) ?? null);
    case "tag":
      return foldTag(value.text) === foldTag(text);
    case "list":
    case "object":
      return false;
    default:
      return value.toString() === text;
  }
}

const foldTag = (tag: string): string => foldName(tag.startsWith("#") ? tag.slice(1) : tag);

/** True for the tag itself and for every tag nested in it, whatever their case and with or without `#`. */
export const isWithinTag = (tag: string, parent: string): boolean =>
  `${foldTag(tag)}/`.startsWith(`${foldTag(parent)}/`);
