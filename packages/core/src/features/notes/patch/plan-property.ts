import { isJsonObject, type JsonValue } from "../../../base/json.ts";
import { Needle } from "../../../base/needle.ts";
import { findKey, resolveKey } from "../../../formats/markdown/resolve-address.ts";
import { invalidInstruction } from "../../../formats/markdown/target.ts";
import { checkPropertyName, checkPropertyValue } from "../../../formats/yaml/splice/check-property.ts";
import { valueToExtend } from "../../../formats/yaml/splice/list-members.ts";
import { fingerprint, type Property } from "../../../formats/yaml/splice/members.ts";
import { rewriteProperties } from "../../../formats/yaml/splice/rewrite-properties.ts";
import { type CheckedInstruction, contentPreexists, mayCreate } from "./instruction.ts";

const INVALID = "vault_semantic.invalid_instruction";

/** Edits one top-level key of the frontmatter. */
export function planProperty(text: string, address: string, edit: CheckedInstruction): string {
  return rewriteProperties(text, (properties) => {
    const keys = properties.map(({ name }) => name);
    if (mayCreate(edit) && findKey(keys, address) === undefined) {
      checkPropertyName(address, INVALID);
      return withoutClash([...properties, ...edited({ name: address, value: null }, edit)]);
    }
    const key = resolveKey(keys, address);
    return withoutClash(properties.flatMap((property) => (property.name === key ? edited(property, edit) : property)));
  });
}

/** What stands in the place of the target. A target that is being created has no `entry`. */
function edited(target: Property, edit: CheckedInstruction): Property[] {
  const { operation, scope, content, value = null } = edit;
  if (scope === "marker") {
    if (content !== target.name) checkPropertyName(content, INVALID);
    return [{ ...target, name: content }];
  }
  if (operation === "delete") return scope === "content" ? [{ ...target, value: null }] : [];
  checkPropertyValue(value, INVALID);
  if (operation === "replace") return [{ ...target, value: scope === "content" ? value : unwrap(target.name, value) }];
  if (scope === "markerAndContent") return withNeighbours(target, operation, value);
  if (edit.rejectIfContentPreexists && holds(target.value, value)) throw contentPreexists();
  return [{ ...target, value: join(target, operation, value) }];
}

function withNeighbours(target: Property, side: "prepend" | "append", value: JsonValue): Property[] {
  if (!isJsonObject(value))
    throw invalidInstruction("To insert properties beside another, give value as an object of them.");
  const added = Object.entries(value).map(([name, member]) => ({ name, value: member }));
  for (const { name } of added) checkPropertyName(name, INVALID);
  if (!target.entry) return added;
  return side === "prepend" ? [...added, target] : [target, ...added];
}

/** This scope reads as `{key: value}`, so that form is taken back too. */
function unwrap(name: string, value: JsonValue): JsonValue {
  const isWrapped = isJsonObject(value) && Object.hasOwn(value, name) && Object.keys(value).length === 1;
  return isWrapped ? (value[name] ?? null) : value;
}

function join(target: Property, operation: "prepend" | "append", value: JsonValue): JsonValue {
  const { name } = target;
  const held = Array.isArray(value) && value.length > 0 ? valueToExtend(target, value) : target.value;
  if (held === null) return value;
  const [first, second] = operation === "prepend" ? [value, held] : [held, value];
  if (typeof first === "string" && typeof second === "string") return first + second;
  if (Array.isArray(first) && Array.isArray(second)) return [...first, ...second];
  if (isJsonObject(first) && isJsonObject(second)) return { ...first, ...second };
  const advice = Array.isArray(held) ? "Wrap the value in a list." : "Give a value of the same kind, or use replace.";
  throw invalidInstruction(`"${name}" holds ${kindOf(held)}, which cannot be joined with ${kindOf(value)}. ${advice}`);
}

function kindOf(value: JsonValue): string {
  if (value === null) return "null";
  if (typeof value !== "object") return `a ${typeof value}`;
  return Array.isArray(value) ? "a list" : "an object";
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
      throw invalidInstruction(`The note already has a property "${name}". Remove it first, or choose another key.`);
    names.add(name);
  }
  return properties;
}
