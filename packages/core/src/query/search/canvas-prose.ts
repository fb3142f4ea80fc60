import { createScanner } from "jsonc-parser";

const SHOWN_KEYS = new Set(["text", "label", "file", "url"]);

/** What a person sees on a canvas, without the JSON around it. Each text stays on its line of the file. */
export function canvasProse(json: string): string {
  const scanner = createScanner(json, true);
  const lines: string[] = [];
  let key: string | undefined;
  let previous = "";
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const first = json[scanner.getTokenOffset()];
    const value = first === '"' ? scanner.getTokenValue() : "";
    if (key !== undefined && SHOWN_KEYS.has(key)) {
      const line = scanner.getTokenStartLine();
      lines[line] = `${lines[line] ?? ""}${value.replace(/[\r\n]+/g, " ")} `;
    }
    key = first === ":" ? previous : undefined;
    previous = value;
  }
  return lines.join("\n");
}
