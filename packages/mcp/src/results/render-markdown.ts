import type { JsonObject, JsonValue } from "@vault/core";

/** A result as nested lists. Text of several lines stands in a fence, exactly as it is. */
export function renderMarkdown(result: JsonObject): string {
  const fields = Object.entries(result);
  if (fields.length === 1 && typeof result.text === "string") return result.text;
  return fields.map(([key, value]) => renderMember(`**${inline(key)}**:`, value, "")).join("\n");
}

function renderMember(label: string, value: JsonValue, indent: string): string {
  const bullet = `${indent}-${label && ` ${label}`}`;
  if (typeof value === "string" && /[\r\n]/.test(value)) return `${bullet}\n\n${fenced(value)}\n`;
  if (typeof value !== "object" || value === null) return `${bullet} ${inline(value)}`;
  const members = Object.entries(value);
  if (members.length === 0) return `${bullet} ${JSON.stringify(value)}`;
  const labelOf = (key: string) => (Array.isArray(value) ? "" : `${inline(key)}:`);
  const lines = members.map(([key, member]) => renderMember(labelOf(key), member, `${indent}  `));
  // An object in a list starts on its bullet's line.
  return label ? [bullet, ...lines].join("\n") : `${bullet} ${lines.join("\n").trimStart()}`;
}

/** Text is quoted only where it would otherwise vanish or leave its line. */
function inline(value: string | number | boolean | null): string {
  const bare = typeof value === "string" && value !== "" && value === value.trim() && !/[\r\n]/.test(value);
  return bare ? value : JSON.stringify(value);
}

function fenced(text: string): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}${text.endsWith("\n") ? "" : "\n"}${fence}`;
}
