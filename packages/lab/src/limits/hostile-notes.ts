import type { ToolCall } from "../benchmark/dialects.ts";
import { numbered } from "./trial.ts";

const MEGABYTE = 1_000_000;
const run = (unit: string): string => unit.repeat(MEGABYTE / Buffer.byteLength(unit));

const aliasBomb = `a0: &a0 [x, x]\n${numbered(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}`;

const RUNS = [
  ">",
  "> \n",
  "- ",
  "- [ ] a\n",
  "[[",
  "[[Other]]",
  "[[Other#",
  "![",
  "[a](",
  "*",
  "*a ",
  "_a*",
  " ",
  "\t",
  "\n",
  "`",
  "$",
  "%%",
  "<",
  "<!--",
  "#",
  "#a ",
  "#a/",
  "|",
  "a ^b\n\n",
  "\u0301\u0323",
  "\\",
  "[a:: ",
  "[^a]",
  "📅 ",
];

/** Notes on which a careless parser takes quadratic time or worse, by name. */
export const HOSTILE_NOTES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    RUNS.map((unit) => [`a megabyte of ${JSON.stringify(unit)}`, `# Top\n${run(unit)} tail [[Other]] #tag\n`]),
  ),
  "100,000 equal headings": `# Top\n${"## Same\n".repeat(100_000)}[[#Same]] tail`,
  "100,000 properties": `---\n${numbered(100_000, (n) => `k${n}: "[[Other]]"\n`)}---\n# Top\ntail`,
  "a YAML alias bomb": `---\n${aliasBomb}---\n# Top\ntail`,
  "deeply nested YAML": `---\na: ${run("[")}\n---\n# Top\ntail`,
  "a staircase of lists": `# Top\n${numbered(1_000, (n) => `${"  ".repeat(n)}- tail\n`)}`,
};

/** What is asked of a vault that holds such a note at this path, beside `Other.md`. */
export function callsOn(path: string): ToolCall[] {
  const section = { path, targetType: "heading", target: "Top" };
  const calls: [string, Record<string, unknown>][] = [
    ["vault_read", { path, links: true }],
    ["vault_read", section],
    ["vault_get_document_map", { path }],
    ["vault_patch", { ...section, operation: "append", content: "more", dryRun: true }],
    ["search_text", { query: "tail" }],
    ["search_text", { query: "line:tail OR block:tail OR section:(section:tail)" }],
    ["tag_list", {}],
    ["link_graph", { path: "Other.md", mentions: true }],
    ["reference_query", { target: { path: "Other.md" } }],
    ["vault_audit", {}],
    ["task_list", {}],
    ["property_edit", { paths: [path], set: { added: 1 }, dryRun: true }],
    ["tag_edit", { rename: { from: "a", to: "b" }, dryRun: true }],
    ["vault_move", { path: "Other.md", destination: "Moved.md", dryRun: true }],
    ["vault_read", { path, render: true }],
    ["search_passages", { query: "tail" }],
    ["search_passages", { like: path }],
    ["dataview_query", { query: "TABLE length(file.lists), length(file.outlinks), length(file.tags), a" }],
    ["task_list", { filter: "not done\ngroup by heading" }],
    ["vault_extract", { path, target: "Top", destination: "New.md", dryRun: true }],
    ["vault_merge", { path, into: "Other.md", heading: "Other", dryRun: true }],
  ];
  return calls.map(([name, args]) => ({ name, arguments: args }));
}
