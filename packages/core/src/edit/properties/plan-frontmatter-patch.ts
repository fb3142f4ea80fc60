import { isJsonObject, type JsonValue } from "../../json.ts";
import { findKey, missingProperty } from "../../markdown/read-frontmatter-target.ts";
import { Needle } from "../../needle.ts";
import { VaultError } from "../../vault-error.ts";
import { checkPropertyName, checkPropertyValue } from "./check-property.ts";
import type { Property } from "./members.ts";
import { rewriteProperties } from "./rewrite-properties.ts";
import { fingerprint } from "./same-value.ts";

export interface FrontmatterInstruction {
  readonly target: string;
  readonly operation: "replace" | "prepend" | "append" | "delete";
  readonly scope?: string;
  readonly content?: string;
  readonly value?: JsonValue;
  readonly createTargetIfMissing?: boolean;
  readonly rejectIfContentPreexists?: boolean;
}

/** What stands in the place of the target. A target that is being created has no `entry`. */
type Replacer = (target: Property) => readonly Property[];

const INVALID = "vault_semantic.invalid_instruction";
const invalid = (message: string): VaultError => new VaultError(INVALID, message);

export function planFrontmatterPatch(text: string, instruction: FrontmatterInstruction): string {
  const { target, operation, scope, createTargetIfMissing } = instruction;
  const replace = replacerOf(instruction);
  return rewriteProperties(text, (properties) => {
    const keys = properties.map(({ name }) => name);
    const name = findKey(keys, target);
    if (name !== undefined) {
      return withoutClash(properties.flatMap((property) => (property.name === name ? replace(property) : property)));
    }
    if (!createTargetIfMissing || operation === "delete" || scope === "marker") throw missingProperty(target, keys);
    checkPropertyName(target, INVALID);
    return withoutClash([...properties, ...replace({ name: target, value: null })]);
  });
}

function replacerOf(instruction: FrontmatterInstruction): Replacer {
  const { operation, scope = "content", content, value } = instruction;
  if (scope === "marker") return renamer(instruction);
  if (scope !== "content" && scope !== "markerAndContent") {
    throw invalid("A property has the scopes content, marker and markerAndContent.");
  }
  if (operation === "delete") {
    if (content !== undefined || value !== undefined) throw invalid("A delete takes neither content nor value.");
    return (target) => (scope === "content" ? [{ ...target, value: null }] : []);
  }
  if (value === undefined || content !== undefined) throw invalid("Give a property's JSON in value, not in content.");
  checkPropertyValue(value, INVALID);
  if (operation === "replace") {
    return (target) => [{ ...target, value: scope === "content" ? value : unwrap(target.name, value) }];
  }
  if (scope === "markerAndContent") return inserter(operation, value);
  return (target) => {
    if (instruction.rejectIfContentPreexists) refuseRepeat(target, value);
    return [{ ...target, value: join(target, operation, value) }];
  };
}

function renamer({ operation, content, value }: FrontmatterInstruction): Replacer {
  if (operation !== "replace" || content === undefined || value !== undefined) {
    throw invalid("A property's marker can only be replaced, with the new key in content.");
  }
  return (target) => {
    if (content !== target.name) checkPropertyName(content, INVALID);
    return [{ ...target, name: content }];
  };
}

function inserter(operation: "prepend" | "append", value: JsonValue): Replacer {
  if (!isJsonObject(value)) throw invalid("To insert properties beside another, give value as an object of them.");
  const added = Object.entries(value).map(([name, member]) => ({ name, value: member }));
  for (const { name } of added) checkPropertyName(name, INVALID);
  return (target) => {
    if (!target.entry) return added;
    return operation === "prepend" ? [...added, target] : [target, ...added];
  };
}

/** This scope reads as `{key: value}`, so that form is taken back too. */
function unwrap(name: string, value: JsonValue): JsonValue {
  const isWrapped = isJsonObject(value) && Object.hasOwn(value, name) && Object.keys(value).length === 1;
  return isWrapped ? (value[name] ?? null) : value;
}

function join({ name, value: held }: Property, operation: "prepend" | "append", value: JsonValue): JsonValue {
  if (held === null) return value;
  const [first, second] = operation === "prepend" ? [value, held] : [held, value];
  if (typeof first === "string" && typeof second === "string") return first + second;
  if (Array.isArray(first) && Array.isArray(second)) return [...first, ...second];
  if (isJsonObject(first) && isJsonObject(second)) return { ...first, ...second };
  const advice = Array.isArray(held) ? "Wrap the value in a list." : "Give a value of the same kind, or use replace.";
  throw invalid(`"${name}" holds ${kindOf(held)}, which cannot be joined with ${kindOf(value)}. ${advice}`);
}

function kindOf(value: JsonValue): string {
  if (value === null) return "null";
  if (typeof value !== "object") return `a ${typeof value}`;
  return Array.isArray(value) ? "a list" : "an object";
}

function refuseRepeat({ name, value: held }: Property, value: JsonValue): void {
  if (!holds(held, value)) return;
  throw new VaultError(
    "vault_semantic.content_preexists",
    `"${name}" already holds this content; nothing was changed.`,
  );
}

function holds(held: JsonValue, value: JsonValue): boolean {
  if (typeof held === "string" && typeof value === "string")
    return value !== "" && new Needle(value).indexIn(held) >= 0;
  if (!Array.isArray(held) || !Array.isArray(value)) return false;
  const members = new Set(held.map(fingerprint));
  return value.length > 0 && value.every((member) => members.has(fingerprint(member)));
}

function withoutClash(properties: readonly Property[]): readonly Property[] {
  const names = new Set<string>();
  for (const { name } of properties) {
    if (names.has(name))
      throw invalid(`The note already has a property "${name}". Remove it first, or choose another key.`);
    names.add(name);
  }
  return properties;
}
