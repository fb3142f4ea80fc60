import * as v from "valibot";
import { refuseCrowded } from "./refuse-crowded.ts";
import { alternativesOf, isOptional, isRecord, type SchemaShape } from "./schema-shape.ts";

type Entries = Readonly<Record<string, SchemaShape>>;

/** Undoes what some clients do to arguments: values sent as JSON text, and null sent for what was left out. */
export function decodeArguments(schema: SchemaShape, given: unknown): unknown {
  const alternatives = alternativesOf(schema);
  const value = typeof given === "string" && !takesText(alternatives, given) ? parseJsonText(given) : given;
  const container = alternatives.find((option) => (Array.isArray(value) ? option.item : fitsKeys(option, value)));
  if (!container) return value;
  const { item, entries, value: member } = container;
  if (item && Array.isArray(value)) return value.map((element) => decodeArguments(item, element));
  if (!isRecord(value)) return value;
  if (entries) return decodeObject(entries, value);
  return member
    ? Object.fromEntries(Object.entries(value).map(([key, one]) => [key, decodeArguments(member, one)]))
    : value;
}

function takesText(alternatives: readonly SchemaShape[], text: string): boolean {
  return alternatives.some((option) => option.type === "string" || v.is(option, text));
}

function fitsKeys({ entries, value: member }: SchemaShape, value: unknown): boolean {
  if (!isRecord(value)) return false;
  return entries ? Object.keys(value).some((key) => Object.hasOwn(entries, key)) : member !== undefined;
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][-+.\deE]*/g;

/** An integer past 2^53 becomes text, since a number would lose its last digits. */
const quoteIfLong = (token: string): string =>
  /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;

/** Text that is not JSON stays as it is, for the schema to refuse. */
function parseJsonText(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
    if (/\d{16}/.test(text)) value = JSON.parse(text.replace(STRING_OR_NUMBER, quoteIfLong));
  } catch {
    return text;
  }
  refuseCrowded(value);
  return value;
}

function decodeObject(entries: Entries, given: Record<string, unknown>): Record<string, unknown> {
  const decoded = Object.entries("targetType" in entries ? decodeAddress(given) : given).flatMap(([key, sent]) => {
    const schema = Object.hasOwn(entries, key) ? entries[key] : undefined;
    if (!schema) return [[key, sent]];
    const value = decodeArguments(schema, sent);
    const absent = value === undefined || (value === null && isOptional(schema) && !meansNull(key, given));
    return absent ? [] : [[key, value]];
  });
  return Object.fromEntries(decoded);
}

const headingPath = v.array(v.string());
const tableRows = v.array(v.array(v.string()));

/** `target` and `value` also take text, so only a heading path and a table's rows are decoded: never a property. */
function decodeAddress(given: Record<string, unknown>): Record<string, unknown> {
  const decodeAs = (key: string, schema: v.GenericSchema) => {
    const sent = given[key];
    const value = typeof sent === "string" ? parseJsonText(sent) : sent;
    return v.is(schema, value) ? { ...given, [key]: value } : given;
  };
  if (given.targetType === "heading") return decodeAs("target", headingPath);
  return given.targetType === "block" ? decodeAs("value", tableRows) : given;
}

/** Null is a value in two places: the heading that is the whole body, and a property's new value. */
function meansNull(key: string, { targetType, operation, scope, content }: Record<string, unknown>): boolean {
  if (key === "target") return targetType === "heading";
  return (
    key === "value" && targetType === "frontmatter" && operation !== "delete" && scope !== "marker" && content == null
  );
}
