import type { JsonValue } from "../json.ts";
import { toNfc } from "../path/names.ts";
import { VaultError } from "../vault-error.ts";
import { frontmatterKeys, parseFrontmatter } from "./parse-frontmatter.ts";
import type { YamlError } from "./parse-yaml.ts";

const LISTED_KEYS = 50;

export function readFrontmatterTarget(text: string, key: string, scope = "content"): JsonValue {
  const frontmatter = parseFrontmatter(text);
  if (frontmatter.error) throw brokenFrontmatter(frontmatter.error);
  const name = findKey(frontmatterKeys(frontmatter), key);
  if (name === undefined) throw missingProperty(key, frontmatterKeys(frontmatter));
  const value = frontmatter.values[name] ?? null;
  if (scope === "content") return value;
  if (scope === "marker") return name;
  if (scope === "markerAndContent") return { [name]: value };
  const message = "A property is read in the scope content, marker or markerAndContent.";
  throw new VaultError("vault_semantic.invalid_instruction", message);
}

/** The key as the note spells it. Case matters, but composed and decomposed accents look alike and are one. */
export function findKey(keys: readonly string[], wanted: string): string | undefined {
  if (keys.includes(wanted)) return wanted;
  const composed = toNfc(wanted);
  return keys.find((key) => toNfc(key) === composed);
}

export function missingProperty(key: string, keys: readonly string[]): VaultError {
  const addresses = keys.slice(0, LISTED_KEYS);
  const known = keys.length > 0 ? `Its properties: ${addresses.join(", ")}.` : "It has no properties.";
  return new VaultError("vault_semantic.target_not_found", `The note has no property "${key}". ${known}`, {
    addresses,
  });
}

export function brokenFrontmatter({ message, line }: YamlError): VaultError {
  const advice = `The frontmatter is not valid YAML at line ${line}: ${message}. Repair it by replacing its text.`;
  return new VaultError("vault_semantic.invalid_frontmatter", advice, { line });
}
