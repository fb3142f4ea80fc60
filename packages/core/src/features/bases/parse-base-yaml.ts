import type { JsonValue } from "../../json.ts";
import { LineIndex } from "../../markdown/lines.ts";
import { parseYaml } from "../../markdown/parse-yaml.ts";
import type { Span } from "../../markdown/span.ts";
import type { YamlNode } from "../../markdown/yaml/yaml-node.ts";
import { VaultError } from "../../vault-error.ts";

/** Undefined for an empty document. An error gives the line in the file, where the YAML starts on `firstLine`. */
export function parseBaseYaml(source: string, firstLine: number): JsonValue | undefined {
  const { root, error } = parseYaml(source);
  const tag = root && findStrayTag(root, source);
  const fault = tag ? { line: new LineIndex(source).lineAt(tag.start), message: 'a value starts with "!"' } : error;
  if (!fault) return root?.value;
  const line = fault.line + firstLine - 1;
  const message = `The base is not valid YAML at line ${line}: ${fault.message}. Mend that line; an expression that starts with "!" or a quote, or holds ": ", must itself be quoted.`;
  throw new VaultError("base_query.invalid_query", message, { line });
}

/** YAML takes an unquoted `!done` for a tag on an empty value, which would silently drop that filter. */
function findStrayTag(node: YamlNode, source: string): Span | undefined {
  if (node.tag && !source.startsWith("!!str", node.tag.start)) return node.tag;
  for (const entry of "entries" in node ? node.entries : []) {
    const tag = findStrayTag(entry.node, source);
    if (tag) return tag;
  }
  return undefined;
}
