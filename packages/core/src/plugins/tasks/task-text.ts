import type { Span } from "../../base/span.ts";
import {
  FIELD_NAMES,
  FIELD_OPENING,
  type FieldName,
  type Fields,
  gapBefore,
  openingOf,
  parseValue,
  printField,
  type TaskFormat,
} from "./fields.ts";

/** What follows a task's brackets, in its parts. */
export interface TaskText {
  /** All that is no field, with the tags that stood among the fields at its end. */
  readonly description: string;
  readonly fields: Fields;
  /** Without `^`. */
  readonly blockId: string | undefined;
}

export interface WrittenField extends Span {
  readonly name: FieldName;
  readonly format: TaskFormat;
  readonly value: string;
}

export interface ParsedText extends TaskText {
  /** Every field in source order, repeated ones too. */
  readonly written: readonly WrittenField[];
  /** The tags that stand among or after the fields. */
  readonly lateTags: readonly Span[];
  /** Where the text before the first field ends, and where that before the block id does. */
  readonly proseEnd: number;
  readonly fieldsEnd: number;
}

const TAG = String.raw`#[^\s!@#$%^&*(),.?":{}|<>]+`;
const WHOLE_TAG = new RegExp(`^${TAG}$`);
const TAGS = new RegExp(String.raw`(?<!\S)${TAG}`, "g");
const FIELD_OR_TAG = new RegExp(String.raw`${FIELD_OPENING}|(?<!\S)#`, "g");
const BLOCK_ID = /(?:^| )\^([A-Za-z0-9-]+)$/;

/**
 * Takes fields and tags off the end of a trimmed text, until the end is neither. What looks like a field further left
 * is description. Without a format, fields of both count.
 */
export function parseTaskText(text: string, format: TaskFormat | undefined): ParsedText {
  const block = BLOCK_ID.exec(text);
  const endBefore = (offset: number) => text.slice(0, offset).trimEnd().length;
  const fieldsEnd = endBefore(block?.index ?? text.length);
  const written: WrittenField[] = [];
  const tags: Span[] = [];
  let end = fieldsEnd;
  // An opening that leads to no field may still be inside a tag.
  let isInTag = false;
  for (const match of [...text.matchAll(FIELD_OR_TAG)].reverse()) {
    const opening = openingOf(match);
    const start = match.index;
    if (opening) {
      const counts: boolean = !isInTag && opening.format === (format ?? opening.format);
      const value: string | undefined = counts
        ? parseValue(opening, text.slice(start + match[0].length, end))
        : undefined;
      isInTag = value === undefined;
      if (value === undefined) continue;
      written.push({ start, end, name: opening.name, format: opening.format, value });
    } else {
      if (!WHOLE_TAG.test(text.slice(start, end))) break;
      tags.push({ start, end });
      isInTag = false;
    }
    end = endBefore(start);
  }
  const fields: Partial<Record<FieldName, string>> = {};
  // Of a repeated field, the leftmost wins.
  for (const { name, value } of written) fields[name] = value;
  written.reverse();
  tags.reverse();
  const description = [text.slice(0, end), ...tags.map((tag) => text.slice(tag.start, tag.end))].join(" ").trim();
  const firstField = written[0]?.start ?? fieldsEnd;
  const lateTags = tags.filter(({ start }) => start > firstField);
  return { description, fields, blockId: block?.[1], written, lateTags, proseEnd: endBefore(firstField), fieldsEnd };
}

/** The text as the plugin writes it. */
export function printTaskText({ description, fields, blockId }: TaskText, format: TaskFormat): string {
  const printed = FIELD_NAMES.map((name) => {
    const value = fields[name];
    return value === undefined ? "" : gapBefore(format) + printField(name, value, format);
  });
  return description + printed.join("") + (blockId === undefined ? "" : ` ^${blockId}`);
}

/** With their `#`. The plugin has its own idea of a tag: `#123` is one. */
export const tagsIn = (description: string): string[] => description.match(TAGS) ?? [];

/** Whether a description holds the opening of a field, which the plugin does not read there. */
export const mentionsField = (description: string, name: FieldName): boolean =>
  [...description.matchAll(new RegExp(FIELD_OPENING, "g"))].some((match) => openingOf(match)?.name === name);
