import type { Expansion, Variables } from "./variables.ts";

/** Replaces each known `{{variable}}`. Templater's `<% … %>` commands stay whole, with any braces in them. */
export function replaceVariables(text: string, variables: Variables, write: (value: Expansion) => string): string {
  const token = /<%|\{\{([^{}\r\n]{1,256})\}\}/g;
  const lastCommandEnd = text.lastIndexOf("%>");
  let result = "";
  let copied = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const expression = match[1];
    if (expression === undefined) {
      if (token.lastIndex <= lastCommandEnd) token.lastIndex = text.indexOf("%>", token.lastIndex);
      continue;
    }
    const value = variables(expression);
    if (!value) continue;
    result += text.slice(copied, match.index) + write(value);
    copied = token.lastIndex;
  }
  return result + text.slice(copied);
}
