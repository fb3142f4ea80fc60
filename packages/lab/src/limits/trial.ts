import type { ToolCall } from "../benchmark/dialects.ts";
import type { Files } from "../write-files.ts";

/** A call, and the files that the vault holds meanwhile beside `Other.md`. */
export interface Trial extends ToolCall {
  readonly files?: Files;
}

export const call = (name: string, args: Record<string, unknown>, files?: Files): Trial => ({
  name,
  arguments: args,
  files,
});

export const times = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => item(index));

export const numbered = (count: number, text: (index: number) => string): string => times(count, text).join("");

export const renderOf = (path: string, text: string, others?: Files): Trial =>
  call("vault_read", { path, render: true }, { [path]: text, ...others });

/** A template with Templater switched on. */
export const templateOf = (text: string, args = {}): Trial =>
  call(
    "template_render",
    { template: "Form.md", ...args },
    { "Form.md": text, ".obsidian/community-plugins.json": '["templater-obsidian"]' },
  );

export const drawOn = (edit: object, nodes: object[] = [], edges: object[] = []): Trial =>
  call("canvas_edit", { path: "C.canvas", ...edit }, { "C.canvas": JSON.stringify({ nodes, edges }) });

export const cardAt = (id: number, x: number, y: number, size = 200, type = "text") => ({
  id: `${id}`,
  type,
  x,
  y,
  width: size,
  height: size,
});

/** Cards in a grid. */
export const crowdOf = (count: number) => times(count, (n) => cardAt(n, (n % 141) * 250, Math.floor(n / 141) * 250));
