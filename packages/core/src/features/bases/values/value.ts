import type { JsonObject, JsonValue } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { CatalogFile } from "../../../catalog/catalog-file.ts";
import { parseLinkTarget } from "../../../formats/markdown/link-target.ts";
import type { NoteLink } from "../../../formats/markdown/note-link.ts";
import { parseLink } from "../../../formats/markdown/structure/link-syntax.ts";
import { stemOf } from "../../../path/names.ts";
import { writtenLabel } from "../link-label.ts";
import { type DateValue, parseDate } from "./date-value.ts";
import type { DurationValue } from "./duration-value.ts";
import { Failure } from "./failure.ts";
import { MarkedText } from "./marked-text.ts";
import type { RegexValue } from "./regex-value.ts";

// The union of all values, and the four kinds that can hold or lead to other values: lists, objects, links and files.

/** What an expression gives. Each class names its `type`, and prints as Obsidian does. */
export type Value =
  | null
  | boolean
  | number
  | string
  | DateValue
  | DurationValue
  | FileValue
  | LinkValue
  | ListValue
  | MarkedText
  | ObjectValue
  | RegexValue;

export const print = (value: Value): string => (value === null ? "" : value.toString());

/** The characters and members of a value, at every level. A member that occurs twice counts twice, as when printed. */
export function sizeOf(value: Value | Failure): number {
  if (typeof value === "string") return value.length;
  return typeof value === "object" && value !== null && "size" in value ? value.size : 1;
}

/** Call it before building a value whose size is known, and afterwards otherwise. */
export function checkSize(size: number): void {
  if (size <= LIMITS.builtLength.value) return;
  throw new Failure(`The value is too large: the limit is ${LIMITS.builtLength.value} characters or members.`);
}

export class ListValue {
  readonly type = "list";
  readonly items: readonly Value[];
  readonly size: number;
  readonly #depth: number;

  /** Fails as soon as the list passes a limit, without making the rest of it. */
  static from<Source>(sources: readonly Source[], make: (source: Source, index: number) => Value): ListValue {
    let size = 0;
    const items = sources.map((source, index) => {
      const item = make(source, index);
      size += sizeOf(item) + 1;
      checkSize(size);
      return item;
    });
    return new ListValue(items);
  }

  constructor(items: readonly Value[]) {
    let size = items.length;
    let depth = 1;
    for (const item of items) {
      size += sizeOf(item);
      if (item instanceof ListValue) depth = Math.max(depth, item.#depth + 1);
    }
    checkSize(size);
    if (depth > LIMITS.queryDepth.value) throw new Failure(`Lists nest deeper than ${LIMITS.queryDepth.value} levels.`);
    this.items = items;
    this.size = size;
    this.#depth = depth;
  }

  join(separator: string): string {
    const texts = this.items.map(print);
    checkSize(texts.reduce((length, text) => length + separator.length + text.length, -separator.length));
    return texts.join(separator);
  }

  toString(): string {
    return this.join(", ");
  }
}

/** A file's properties, or a map among them. Members become values as they are read. */
export class ObjectValue {
  readonly type = "object";
  readonly data: JsonObject;
  /** The file from which its links are resolved. */
  readonly source: FileValue;
  #size: number | undefined;

  constructor(data: JsonObject, source: FileValue) {
    this.data = data;
    this.source = source;
  }

  get keys(): string[] {
    return Object.keys(this.data);
  }

  get size(): number {
    this.#size ??= this.toString().length;
    return this.#size;
  }

  /** The key as the object spells it: the exact one, or else one that differs in case. */
  findKey(name: string): string | undefined {
    if (Object.hasOwn(this.data, name)) return name;
    const folded = name.toLowerCase();
    return this.keys.find((key) => key.length === name.length && key.toLowerCase() === folded);
  }

  get(name: string): Value {
    const key = this.findKey(name);
    if (key === undefined) return null;
    const value = toValue(this.data[key] ?? null, this.source);
    return value instanceof ListValue && key.toLowerCase() === "tags" ? ListValue.from(value.items, toTag) : value;
  }

  toString(): string {
    return JSON.stringify(this.data);
  }
}

const toTag = (item: Value): Value => (typeof item === "string" ? new MarkedText("tag", item) : item);

function toValue(data: JsonValue, source: FileValue): Value {
  if (typeof data === "string") return parseWikilink(data, source) ?? parseDate(data) ?? data;
  if (Array.isArray(data)) return new ListValue(data.map((item) => toValue(item, source)));
  return typeof data === "object" && data !== null ? new ObjectValue(data, source) : data;
}

export class LinkValue {
  readonly type = "link";
  /** The target, with its subpath. */
  readonly text: string;
  readonly label: string | undefined;
  /** The file in which the link stands. */
  readonly source: FileValue;
  #file: FileValue | null | undefined;

  /** Without `file`, the link is resolved when it is first followed. */
  constructor(text: string, label: string | undefined, source: FileValue, file?: FileValue | null) {
    this.text = text;
    this.label = label;
    this.source = source;
    this.#file = file;
  }

  /** Null when the link is unresolved. */
  get file(): FileValue | null {
    if (this.#file === undefined) this.#file = this.source.resolve(parseLinkTarget(this.text, "wikilink").target);
    return this.#file;
  }

  get size(): number {
    return this.text.length + (this.label?.length ?? 0);
  }

  toString(): string {
    return this.label === undefined ? `[[${this.text}]]` : `[[${this.text}|${this.label}]]`;
  }
}

/** Reads text that is one wikilink and nothing else. */
export function parseWikilink(text: string, source: FileValue): LinkValue | undefined {
  const link = text.startsWith("[[") ? parseLink(text) : undefined;
  return link?.syntax === "wikilink" ? new LinkValue(link.href, writtenLabel(link, text), source) : undefined;
}

export type LabelledLink = NoteLink & { readonly label: string | undefined };

/** What a query knows about the vault. It has one `FileValue` for each file, so files are compared by identity. */
export interface FileFacts {
  resolve(link: Pick<NoteLink, "syntax" | "target">, source: FileValue): FileValue | null;
  properties(file: FileValue): JsonObject;
  /** Without `#`. */
  tags(file: FileValue): readonly string[];
  links(file: FileValue): readonly LabelledLink[];
  /** The files that link to this one. */
  sources(file: FileValue): ReadonlySet<FileValue>;
}

/** A file for the length of one query, which keeps the facts that were asked of it. */
export class FileValue {
  readonly type = "file";
  readonly entry: CatalogFile;
  readonly path: string;
  readonly #facts: FileFacts;
  #properties: ObjectValue | undefined;
  #links: ListValue | undefined;
  #sources: ReadonlySet<FileValue> | undefined;

  constructor(entry: CatalogFile, facts: FileFacts) {
    this.entry = entry;
    this.path = entry.path;
    this.#facts = facts;
  }

  get size(): number {
    return this.path.length;
  }

  get properties(): ObjectValue {
    this.#properties ??= new ObjectValue(this.#facts.properties(this), this);
    return this.#properties;
  }

  get tags(): readonly string[] {
    return this.#facts.tags(this);
  }

  get links(): ListValue {
    this.#links ??= this.#listOf(this.#facts.links(this));
    return this.#links;
  }

  get embeds(): ListValue {
    return this.#listOf(this.#facts.links(this).filter(({ embed }) => embed));
  }

  get sources(): ReadonlySet<FileValue> {
    this.#sources ??= this.#facts.sources(this);
    return this.#sources;
  }

  get backlinks(): ListValue {
    return ListValue.from([...this.sources], (file) => new LinkValue(file.path, stemOf(file.path), this, file));
  }

  /** Where a link in this file would lead. */
  resolve(target: string): FileValue | null {
    return this.#facts.resolve({ syntax: "wikilink", target }, this);
  }

  toString(): string {
    return this.path;
  }

  #listOf(links: readonly LabelledLink[]): ListValue {
    return ListValue.from(links, (link) => {
      // Any other link is resolved only if it is followed.
      const file = link.syntax === "path" ? this.#facts.resolve(link, this) : undefined;
      return new LinkValue(link.target + link.subpath, link.label, this, file);
    });
  }
}
