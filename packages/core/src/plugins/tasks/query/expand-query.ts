import type { JsonObject, JsonValue } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { lengthFault } from "../../../base/query-faults.ts";
import { foldName } from "../../../path/names.ts";
import type { NoteNames } from "../read-task.ts";
import { type Instruction, invalidLine, quote } from "./instruction.ts";

/** The note that holds a query. */
export interface QueryNote {
  readonly names: NoteNames;
  readonly properties: JsonObject;
}

export interface Surroundings {
  readonly note: QueryNote | undefined;
  readonly presets: ReadonlyMap<string, string>;
}

const PROPERTY = /^query\.file\.(property|hasProperty)\((['"])([^'"]*)\2\)$/;

/** The lines of a text that say something. A final `\` joins the next line, and a final `\\` is one backslash. */
export function splitLines(text: string, source: string): Instruction[] {
  const instructions: Instruction[] = [];
  let pieces: string[] = [];
  const lines = text.split(/\r\n?|\n/);
  for (const [index, written] of lines.entries()) {
    const hasBackslash = written.endsWith("\\");
    pieces.push((hasBackslash ? written.slice(0, -1) : written).trim());
    if (hasBackslash && !written.endsWith("\\\\") && index < lines.length - 1) continue;
    const joined = pieces.filter(Boolean).join(" ");
    if (joined !== "" && !joined.startsWith("#")) {
      instructions.push({ text: joined, line: index + 2 - pieces.length, source });
    }
    pieces = [];
  }
  return instructions;
}

/** Replaces presets and placeholders in the lines of one source, which together may grow to the length of a query. */
export class Expander {
  readonly #surroundings: Surroundings;
  #length = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  expand(instruction: Instruction, depth = 0): Instruction[] {
    const { text } = instruction;
    if (depth === 0) this.#spend(instruction, text);
    const preset = /^preset +(.*)/is.exec(text)?.[1];
    if (preset === undefined && !hasPlaceholder(text)) return [instruction];
    if (depth >= LIMITS.queryDepth.value) {
      throw invalidLine(instruction, "Its presets or placeholders insert one another without end. Break the circle.");
    }
    const expanded = hasPlaceholder(text)
      ? this.#fill(instruction)
      : this.#spend(instruction, this.#preset(instruction, preset ?? ""));
    return splitLines(expanded, instruction.source).flatMap((inner) =>
      this.expand({ ...instruction, text: inner.text }, depth + 1),
    );
  }

  #fill(instruction: Instruction): string {
    let filled = "";
    let rest = instruction.text;
    while (hasPlaceholder(rest)) {
      const start = rest.indexOf("{{");
      const end = rest.indexOf("}}", start);
      filled += rest.slice(0, start) + this.#spend(instruction, this.#valueOf(instruction, rest.slice(start + 2, end)));
      rest = rest.slice(end + 2);
    }
    return filled + rest;
  }

  #valueOf(instruction: Instruction, inside: string): string {
    const name = inside.trim();
    if (name.startsWith("!")) return "";
    const preset = /^preset\.(\S+)$/.exec(name)?.[1];
    if (preset !== undefined) return this.#preset(instruction, preset);
    const { note } = this.#surroundings;
    const refusal = (fault: string) => invalidLine(instruction, `The placeholder ${quote(`{{${name}}}`)} ${fault}`);
    if (!note && name.startsWith("query.file."))
      throw refusal('needs the note that holds the query. Give it as "this".');
    const [, method, , key = ""] = PROPERTY.exec(name) ?? [];
    if (note && method) {
      const value = propertyOf(note, key);
      if (method === "hasProperty") return String(value !== undefined);
      if (value === undefined) throw refusal(`has no value. Set that property in ${quote(note.names.path)}.`);
      return textOf(value);
    }
    const known = Object.entries(note?.names ?? {}).find(([field]) => name === `query.file.${field}`);
    if (known) return known[1];
    throw refusal(
      "is unknown, and JavaScript is not run. Use preset.NAME, or query.file with .path, .pathWithoutExtension, .filename, .filenameWithoutExtension, .folder, .root, .property('name') or .hasProperty('name').",
    );
  }

  #preset(instruction: Instruction, name: string): string {
    const { presets } = this.#surroundings;
    const saved = presets.get(name);
    if (saved !== undefined) return saved;
    throw invalidLine(
      instruction,
      `There is no such preset. Use one of ${quote([...presets.keys()].sort().join(", "))}.`,
    );
  }

  #spend(instruction: Instruction, text: string): string {
    this.#length += text.length;
    const tooLong = lengthFault(this.#length);
    if (tooLong) throw invalidLine(instruction, `With what it inserts, the query ${tooLong}`);
    return text;
  }
}

function hasPlaceholder(text: string): boolean {
  const start = text.indexOf("{{");
  return start >= 0 && text.includes("}}", start);
}

/** Names ignore case, and an empty property counts as missing. */
export function propertyOf({ properties }: QueryNote, name: string): JsonValue | undefined {
  const key = Object.keys(properties).find((written) => foldName(written) === foldName(name));
  return key === undefined ? undefined : (properties[key] ?? undefined);
}

function textOf(value: JsonValue): string {
  if (Array.isArray(value)) return value.map(textOf).join(",");
  return typeof value === "string" ? value : JSON.stringify(value);
}
