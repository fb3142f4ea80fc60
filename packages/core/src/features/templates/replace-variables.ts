import type { Expansion, Variables } from "./variables.ts";

/** Replaces each known `{{variable}}`. Templater's `<% … %>` commands are handed over whole, with any braces in them. */
export function replaceVariables(
  text: string,
  variables: Variables,
  write: (value: Expansion) => string,
  writeCommand = (command: string) => command,
): string {
  const token = /<%|\{\{([^{}\r\n]{1,256})\}\}/g;
  const lastCommandEnd = text.lastIndexOf("%>");
  let result = "";
  let copied = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const expression = match[1];
    const isCommand = expression === undefined && token.lastIndex <= lastCommandEnd;
    if (isCommand) token.lastIndex = text.indexOf("%>", token.lastIndex) + "%>".length;
    const value = expression && variables(expression);
    if (!value && !isCommand) continue;
    result += text.slice(copied, match.index);
    result += value ? write(value) : writeCommand(text.slice(match.index, token.lastIndex));
    copied = token.lastIndex;
  }
  return result + text.slice(copied);
}
