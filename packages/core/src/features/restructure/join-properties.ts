import { isJsonObject, type JsonValue } from "../../base/json.ts";
import { applySplices } from "../../base/span.ts";
import { expectVaultError } from "../../base/vault-error.ts";
import { lineEndingOf, textStart } from "../../formats/markdown/lines.ts";
import { frontmatterStrings } from "../../formats/yaml/frontmatter-strings.ts";
import { parseFrontmatterTree } from "../../formats/yaml/parse-frontmatter.ts";
import { asList, withMembers } from "../../formats/yaml/splice/list-members.ts";
import { type Property, propertiesOf, sameValue } from "../../formats/yaml/splice/members.ts";
import { rewriteProperties, sameProperties } from "../../formats/yaml/splice/rewrite-properties.ts";
import { isUnquotedLink, type YamlNode } from "../../formats/yaml/yaml-node.ts";
import { foldName } from "../../path/names.ts";
import { BOARD_PROPERTY } from "./plugin-notes.ts";

/** Obsidian reads a single value of these as a list of one. */
const LISTS = ["tags", "aliases", "cssclasses"];

export interface JoinedProperties {
  readonly text: string;
  /** The added note's properties whose values were not taken. */
  readonly dropped: readonly Property[];
  /** The added note's YAML holds comments that could not be taken. */
  readonly losesComments: boolean;
}

/** Adds an alias and the properties of the frontmatter `added` to the note `text`. Both are valid, with the same line endings. */
export function joinProperties(text: string, added: string, alias: string | undefined): JoinedProperties {
  const tree = parseFrontmatterTree(added);
  const held = propertiesOf(parseFrontmatterTree(text)?.root);
  const byName = new Map([
    ...held.map((one) => [foldName(one.name), one] as const),
    ...held.map((one) => [one.name, one] as const),
  ]);
  const values = new Map<string, JsonValue>();
  const fresh: Property[] = [];
  const dropped: Property[] = [];
  for (const property of propertiesOf(tree?.root)) {
    const own = byName.get(property.name) ?? byName.get(foldName(property.name));
    if (!own) {
      // That property would turn the note into a board, which shows only lists.
      (property.name === BOARD_PROPERTY ? dropped : fresh).push(property);
      continue;
    }
    const value = joinValues({ ...own, value: values.get(own.name) ?? own.value }, property, tree?.source ?? "");
    if (value === undefined) dropped.push(property);
    else values.set(own.name, value);
  }
  const joined = rewriteProperties(text, (all) =>
    all.map((one) => ({ ...one, value: values.get(one.name) ?? one.value })),
  );
  const asWritten = appendAsWritten(joined, added, fresh);
  const whole =
    asWritten ?? rewriteProperties(joined, (all) => [...all, ...fresh.map(({ name, value }) => ({ name, value }))]);
  const losesComments = asWritten === undefined && hasComments(added);
  return { text: alias === undefined ? whole : withAlias(whole, alias), dropped, losesComments };
}

function hasComments(frontmatter: string): boolean {
  const withoutStrings = applySplices(
    frontmatter,
    frontmatterStrings(frontmatter).map(({ start, end }) => ({ start, end, text: "x" })),
  );
  return /\s#/.test(withoutStrings);
}

const isList = ({ value, entry }: Property): boolean => Array.isArray(value) && !(entry && isUnquotedLink(entry.node));

/** Undefined for two single values that differ. */
function joinValues(own: Property, other: Property, source: string): JsonValue | undefined {
  if (sameValue(own.value, other.value) || asList(other.value).length === 0) return own.value;
  // A link without quotes gets them, or it would be written as a list in a list.
  const meant = (node: YamlNode) => (isUnquotedLink(node) ? source.slice(node.start, node.end) : node.value);
  const node = other.entry?.node as YamlNode;
  const value = node.kind === "list" && isList(other) ? node.entries.map((entry) => meant(entry.node)) : meant(node);
  if (own.value === null || own.value === "") return value;
  const name = foldName(own.name);
  if (isJsonObject(own.value) || isJsonObject(value) || !(LISTS.includes(name) || isList(own) || isList(other))) {
    return undefined;
  }
  return withMembers(own, name === "tags" || name === "aliases" ? newNames(own.value, asList(value)) : asList(value));
}

/** Tags and aliases are the same whatever their case, and a tag with its `#` or without. */
function newNames(held: JsonValue, members: readonly JsonValue[]): JsonValue[] {
  const fold = (member: JsonValue) => (typeof member === "string" ? foldName(member).replace(/^#/, "") : member);
  const known = new Set(asList(held).map(fold));
  return members.filter((member) => member !== null && member !== "" && !known.has(fold(member)));
}

/**
 * Adds the lines of the fresh properties, and every comment, as `added` wrote them. Undefined where that would not give
 * the same values, as with JSON or an alias of an anchor that stays behind.
 */
function appendAsWritten(text: string, added: string, fresh: readonly Property[]): string | undefined {
  const names = new Set(fresh.map(({ name }) => name));
  let remaining: string;
  try {
    remaining = rewriteProperties(added, (all) => all.filter(({ name }) => names.has(name)));
  } catch (error) {
    expectVaultError(error);
    return undefined;
  }
  const tree = parseFrontmatterTree(text);
  const known = new Set(tree?.source.split(/(?<=\n)/));
  const lines = (parseFrontmatterTree(remaining)?.source ?? "").split(/(?<=\n)/);
  const yaml = lines.filter((line) => !(line.startsWith("#") && known.has(line))).join("");
  if (yaml.trim() === "") return text;
  if (tree?.root?.flow || parseFrontmatterTree(added)?.root?.flow) return undefined;
  const at = tree ? tree.offset + tree.source.length : textStart(text);
  const fence = tree ? "" : `---${lineEndingOf(yaml)}`;
  const result = text.slice(0, at) + fence + yaml + fence + text.slice(at);
  const written = parseFrontmatterTree(result);
  const isSound =
    !written?.error && sameProperties(propertiesOf(written?.root), [...propertiesOf(tree?.root), ...fresh]);
  return isSound ? result : undefined;
}

function withAlias(text: string, alias: string): string {
  return rewriteProperties(text, (all) => {
    const own = all.find(({ name }) => foldName(name) === "aliases");
    if (!own) return [...all, { name: "aliases", value: [alias] }];
    return all.map((one) => (one === own ? { ...own, value: withMembers(own, newNames(own.value, [alias])) } : one));
  });
}
