import { deflateSync } from "node:zlib";
import { LIMITS } from "@vault/core";
import { onePagePdf } from "../one-page-pdf.ts";
import { call, cardAt, crowdOf, drawOn, numbered, renderOf, type Trial, templateOf, times } from "./trial.ts";

/** A call of any size, which is answered at the limit and refused just past it. */
export type Boundary = readonly [limit: keyof typeof LIMITS, trial: (size: number) => Trial];

const nested = (levels: number, wrap: (inner: unknown) => unknown, core: unknown): unknown =>
  levels === 0 ? core : wrap(nested(levels - 1, wrap, core));
const mapOf = (text: string) => call("vault_get_document_map", { path: "Note.md" }, { "Note.md": text });
const ruleOf = (query: unknown, rest = {}) => call("search_query", { query, ...rest });
const formulaOf = (x: string) =>
  call("base_query", { source: JSON.stringify({ formulas: { x }, views: [{ type: "table", order: ["formula.x"] }] }) });
const LINE = `${"a".repeat(63)}\n`;
const textOf = (bytes: number) => LINE.repeat(bytes / LINE.length).padEnd(bytes, "a");
const pdfRead = (pdf: Uint8Array) => call("pdf_read", { path: "A.pdf" }, { "A.pdf": pdf });

/** Its bulk is a page that draws nothing. */
function pdfOfSize(bytes: number): Uint8Array {
  const frame = onePagePdf(Buffer.alloc(bytes, " ")).length - bytes;
  return onePagePdf(Buffer.alloc(bytes - frame, " "));
}

/** A few kilobytes that unpack to a gigabyte of these commands. */
const pdfBomb = (commands: string) =>
  onePagePdf(deflateSync(deflateSync(Buffer.alloc(2 ** 30, commands), { level: 1 })), {
    filter: "/FlateDecode/FlateDecode",
  });
const BLANKS = pdfBomb(" ");
const CROWD = crowdOf(20_000);
const CONCENTRIC = times(20_000, (n) => cardAt(n, -n, -n, 2 * n + 9, "group"));

export const BOUNDARIES: readonly Boundary[] = [
  ["textBytes", (size) => call("vault_read", { path: "A.txt" }, { "A.txt": textOf(size) })],
  ["textBytes", (size) => call("vault_write", { path: `${size}.txt`, content: textOf(size) })],
  [
    "raisedTextBytes",
    (size) =>
      call(
        "vault_read",
        { path: "A.txt", startLine: 1, endLine: 1, maxBytes: LIMITS.raisedTextBytes.value },
        { "A.txt": textOf(size) },
      ),
  ],
  [
    "attachmentBytes",
    (size) => call("vault_read_binary", { path: "A.zip", as: "bytes" }, { "A.zip": new Uint8Array(size) }),
  ],
  ["pdfBytes", (size) => pdfRead(pdfOfSize(size))],
  [
    "savedAttachmentBytes",
    (size) => call("attachment_save", { name: "A.zip", base64: Buffer.alloc(size).toString("base64") }),
  ],
  [
    "canvasItems",
    (size) =>
      drawOn(
        { add: [{ text: "a" }] },
        [],
        times(size - 1, () => ({})),
      ),
  ],
  ["canvasChanges", (size) => drawOn({ add: times(size, () => ({ text: "a" })) })],
  ["canvasCoordinate", (size) => drawOn({ add: [{ text: "a", x: -size, y: size }] })],
  [
    "canvasGroupDepth",
    (size) =>
      drawOn({ add: times(size + 1, (n) => ({ id: `${n}`, label: "g", ...(n > 0 && { group: `${n - 1}` }) })) }),
  ],
  ["queryLength", (size) => call("search_text", { query: "a ".repeat(size).slice(0, size) })],
  ["queryDepth", (size) => call("search_text", { query: `${"(".repeat(size)}a${")".repeat(size)}` })],
  ["queryLength", (size) => call("search_passages", { query: "a ".repeat(size).slice(0, size) })],
  ["queryLength", (size) => call("search_passages", { query: "other", filter: "a ".repeat(size).slice(0, size) })],
  ["queryLength", (size) => call("dataview_query", { query: "= 1".padStart(size) })],
  ["queryLength", (size) => call("task_list", { filter: "description includes ".padEnd(size, "a") })],
  ["queryDepth", (size) => call("task_list", { filter: `${"(".repeat(size)}done${")".repeat(size)}` })],
  ["ruleBytes", (size) => ruleOf({ cat: "a".repeat(size - '{"cat":""}'.length) })],
  ["ruleOperators", (size) => ruleOf({ and: times(size - 1, () => ({ var: "path" })) })],
  ["ruleDepth", (size) => ruleOf(nested(size, (inner) => ({ "!": inner }), 1))],
  ["ruleResults", (size) => ruleOf({ var: "path" }, { maxResults: size })],
  ["dataviewRows", (size) => call("dataview_query", { query: `LIST FROM "Other" FLATTEN split("a" * ${size}, "")` })],
  ["noteDepth", (size) => mapOf(`${">".repeat(size)} a`)],
  ["taskFieldLength", (size) => updateOf({ set: { id: "a".repeat(size) } })],
  ["noteEmphasis", (size) => mapOf("a*".repeat(size))],
  ["noteEmbeds", (size) => mapOf("![".repeat(size))],
  [
    "batchOperations",
    (size) =>
      call("vault_batch", {
        operations: times(size, (n) => ({ tool: "vault_write", arguments: { path: `${n}.txt`, content: "" } })),
        dryRun: true,
      }),
  ],
  ["batchReads", (size) => call("vault_read_many", { reads: times(size, () => ({ path: "Other.md" })) })],
  [
    "replacements",
    (size) =>
      call(
        "vault_replace_text",
        { path: "Note.md", replacements: times(size, () => ({ find: "a", replace: "a" })) },
        { "Note.md": "a" },
      ),
  ],
  ["renderRows", (size) => call("vault_read", { path: "Other.md", render: true, maxRows: size })],
  ["linkDepth", (size) => call("link_graph", { path: "Other.md", depth: size })],
  ["linkPage", (size) => call("link_graph", { limit: size })],
  ["referenceResults", (size) => call("reference_query", { target: { path: "Other.md" }, maxResults: size })],
];

const doubling = (seed: unknown, join: string) => ({
  reduce: [times(60, (n) => n), { [join]: [{ var: "accumulator" }, { var: "accumulator" }] }, seed],
});
const RUNAWAY = { "Note.md": `${"a".repeat(60)}!` };
const needle = `${"a".repeat(7_000)}b${"a".repeat(7_000)}`;
const HAYSTACK = { "Note.md": "a".repeat(4_000_000) };
const HUGE = "a".repeat(8_000_000);
const TASK = { path: "Note.md", line: 1, text: "a" };
const updateOf = (change: object) => call("task_update", { ...TASK, ...change }, { "Note.md": "- [ ] a\n\n# Top\n" });
const NEVER = "a 🔁 every February on the 31st 📅 2024-01-01";
const SECTION = { path: "Note.md", target: "Top", destination: "New.md", dryRun: true };
const TITLED = { "Note.md": "# Top\n" };
const HALF = "word ".repeat(LIMITS.textBytes.value / 8);

/** Calls with an argument far past what can be served, which must be refused in time. */
export const REFUSALS: readonly Trial[] = [
  call("vault_extract", { ...SECTION, target: HUGE }, TITLED),
  call("vault_extract", { ...SECTION, target: times(1_000_000, () => "Top") }, TITLED),
  call("vault_extract", { ...SECTION, destination: `${HUGE}.md` }, TITLED),
  call("vault_merge", { path: "Note.md", into: "Other.md", heading: HUGE }, TITLED),
  call("vault_merge", { path: "Note.md", into: `${HUGE}.md` }, TITLED),
  call("vault_merge", { path: "Note.md", into: "Half.md" }, { "Note.md": HALF, "Half.md": HALF.replaceAll("o", "a") }),
  drawOn({ add: [{ text: HUGE }] }),
  drawOn({ add: [{ label: "g", around: times(1_000_000, String) }] }),
  drawOn({ remove: times(1_000_000, String) }),
  drawOn({ update: times(500_000, (n) => ({ id: `${n}` })) }),
  call("attachment_save", { name: `${HUGE}.png`, base64: "AAEC" }),
  call("attachment_save", { name: "A.png", base64: "AAEC", note: `${HUGE}.md` }),
  call("search_passages", { query: HUGE }),
  call("search_passages", { like: `${HUGE}.md` }),
  call("dataview_query", { query: HUGE }),
  call("dataview_query", { query: `= ${"(".repeat(8_000)}1${")".repeat(8_000)}` }),
  call("dataview_query", { query: "LIST", this: `${HUGE}.md` }),
  { ...pdfRead(onePagePdf("")), arguments: { path: "A.pdf", startPage: Number.MAX_SAFE_INTEGER } },
  call("task_list", { filter: HUGE }),
  call("task_list", { filter: "done\n".repeat(1_000_000) }),
  call("task_list", { filter: "done", this: `${HUGE}.md` }),
  updateOf({ set: { due: HUGE } }),
  updateOf({ set: { recurrence: `every ${"monday, ".repeat(1_000_000)}friday` } }),
  updateOf({ set: { dependsOn: "a,".repeat(4_000_000) } }),
  updateOf({ set: Object.fromEntries(times(500_000, (n) => [`k${n}`, "a"])) }),
  updateOf({ moveTo: { heading: HUGE } }),
  updateOf({ moveTo: { heading: times(1_000_000, () => "Top") } }),
  call("history_restore", { ids: times(500_000, (n) => `20300101-000000-000-${`${n}`.padStart(6, "0")}`) }),
  call("vault_delete", { path: HUGE, unusedImages: true }),
  call("daily_append", { content: HUGE, variables: { a: HUGE } }),
  templateOf("{{a}}".repeat(100_000), { variables: { a: HUGE } }),
];

/** Calls far past any limit, which must be answered or refused in time. */
export const EXCESSES: Readonly<Record<string, Trial>> = {
  "doubling text in JsonLogic": ruleOf(doubling("a", "cat")),
  "doubling lists in JsonLogic": ruleOf(doubling([1], "merge")),
  "a runaway regex in a rule": { ...ruleOf({ regexp: ["^(a+)+$", { var: "content" }] }), files: RUNAWAY },
  "a runaway regex in a search": call("search_text", { query: "/^(a+)+$/" }, RUNAWAY),
  "a runaway regex in a formula": formulaOf(`/^(a+)+$/.matches("${RUNAWAY["Note.md"]}")`),
  "a FLATTEN that multiplies rows": call("dataview_query", { query: `LIST ${"FLATTEN [1, 2, 3, 4] ".repeat(30)}` }),
  "a runaway regex in Dataview": call("dataview_query", { query: `= regextest("^(a+)+$", "${RUNAWAY["Note.md"]}")` }),
  "a huge repeat": formulaOf('"a".repeat(1000000).repeat(1000000)'),
  "deep parentheses in a formula": formulaOf(`${"(".repeat(8_000)}1${")".repeat(8_000)}`),
  "deep parentheses in a search": call("search_text", { query: "(".repeat(16_000) }),
  "thousands of search terms": call("search_text", { query: times(1_800, (n) => `a${n}`).join(" OR ") }, HAYSTACK),
  "a repetitive needle in a search": call("search_text", { query: needle, mode: "literal" }, HAYSTACK),
  "a repetitive needle in a replacement": call(
    "vault_replace_text",
    { path: "Note.md", replacements: [{ find: needle, replace: "" }] },
    HAYSTACK,
  ),
  "a thousand cards joined into a crowd": drawOn(
    {
      add: times(1_000, (n) => ({ id: `new ${n}`, text: "a", width: 100 + n })),
      connect: times(1_000, (n) => ({ from: `${n * 19}`, to: `new ${n}` })),
    },
    CROWD,
  ),
  "a group amid concentric groups": drawOn({ add: [{ label: "g" }] }, CONCENTRIC),
  "a rendering of concentric groups": renderOf("C.canvas", JSON.stringify({ nodes: CONCENTRIC })),
  "a deeply nested canvas": {
    ...drawOn({ add: [{ text: "a" }] }),
    files: { "C.canvas": `{"nodes":[{"id":${"[".repeat(500_000)}${"]".repeat(500_000)}}]}` },
  },
  "a drawing of many texts": renderOf(
    "D.excalidraw.md",
    `# Text Elements\n${"[[Other]] ^abcdefgh\n\n".repeat(100_000)}`,
  ),
  "a drawing of headings without data": renderOf("D.excalidraw.md", "# Drawing\n\n\n".repeat(100_000)),
  "a runaway regex in a Tasks query": call(
    "task_list",
    { filter: "description regex matches /^(a|a)*$/" },
    { "Note.md": `- [ ] ${RUNAWAY["Note.md"]}` },
  ),
  "groups that multiply tasks": call(
    "task_list",
    { filter: "group by tags\n".repeat(30) },
    { "Note.md": `- [ ] a ${numbered(30, (n) => `#t${n} `)}` },
  ),
  "a recurrence that never comes": call(
    "task_update",
    { ...TASK, text: NEVER, toggle: true },
    { "Note.md": `- [ ] ${NEVER}\n` },
  ),
  "embeds that multiply": renderOf(
    "Note.md",
    numbered(9, (n) => `# H${n}\n\n${`![[#H${n + 1}]]\n\n`.repeat(100)}`),
  ),
  "many embeds of a large note": renderOf("Note.md", "![[Half]]\n\n".repeat(50_000), { "Half.md": HALF }),
  "many inline queries": renderOf("Note.md", "`= this.file.name`\n\n".repeat(100_000)),
  "a script without end": templateOf("<%* while (true) {} %>"),
  "a script that hoards memory": templateOf('<%* const all = []; for (;;) all.push("a".repeat(1e6) + all.length) %>'),
  "a template that includes itself": templateOf('<% tp.file.include("[[Form]]") %>'.repeat(10)),
  "a megabyte of commands": templateOf("<% 1 %>".repeat(150_000)),
  "a great many variables": call("daily_append", {
    content: "a",
    variables: Object.fromEntries(times(100_000, (n) => [`k${n}`, "a"])),
    dryRun: true,
  }),
  "a range of ten thousand years": call("daily_read", { date: "0001-01-01", to: "9999-12-31" }),
  "a PDF that unpacks to a gigabyte": pdfRead(BLANKS),
  "a PDF that unpacks to a gigabyte by run lengths": pdfRead(
    onePagePdf(Buffer.alloc(2 ** 24, Buffer.of(129, 32)), { filter: "/RunLengthDecode" }),
  ),
  "a question beside such a PDF": call("search_passages", { query: "other" }, { "A.pdf": BLANKS }),
  "a PDF page with millions of words": pdfRead(
    onePagePdf(deflateSync(`BT /F 1 Tf 9 99 Td ${"(a) Tj 0 0 Td ".repeat(9_000_000)}ET`), { filter: "/FlateDecode" }),
  ),
  "a PDF of nested arrays": pdfRead(onePagePdf("", { font: `/A${"[".repeat(1_000_000)}` })),
  "a very long path": call("vault_read", { path: "a/".repeat(1_000_000) }),
  "an oversized request": call("vault_write", { path: "Big.txt", content: textOf(LIMITS.requestBytes.value + 1) }),
};
