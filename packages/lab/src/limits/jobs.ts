import { onePagePdf } from "../one-page-pdf.ts";
import type { Files } from "../write-files.ts";
import { call, crowdOf, drawOn, numbered, type Trial, templateOf, times } from "./trial.ts";

/** A job of any size. Ten times `usual` is still below every limit. */
export type Job = readonly [usual: number, trial: (size: number) => Trial];

const path = "Note.md";
const onNote = (name: string, args: object, text: string) => call(name, { ...args }, { [path]: text });
/** Without `maxRows`, a long answer is rendered several times to find the rows that fit. */
const renderOf = (host: string, text: string, others?: Files) =>
  call("vault_read", { path: host, render: true, maxRows: 200 }, { [host]: text, ...others });
const notesOf = (count: number, text: (index: number) => string, extension = "md") =>
  Object.fromEntries(times(count, (n) => [`N${n}.${extension}`, text(n)]));

const taskText = (n: number) => `job ${n} #t${n % 9} 🆔 i${n} ⛔ i${n + 1} 🔁 every week 📅 2030-01-1${n % 9}`;
const tasks = (count: number) => numbered(count, (n) => `- [ ] ${taskText(n)}\n`);
const board = (cards: number) =>
  `---\nkanban-plugin: board\n---\n## Open\n\n${tasks(cards)}\n## Done\n\n**Complete**\n`;
const updateOf = (change: object, text: string, line = 1) =>
  onNote("task_update", { path, line, text: taskText(0), ...change }, text);

const footnoted = (count: number) =>
  `# Top\n\n${numbered(count, (n) => `text[^${n}] [a][r${n}]\n\n`)}# End\n\n${numbered(count, (n) => `[^${n}]: note\n\n[r${n}]: https://example.org/${n}\n\n`)}`;
const anchored = (count: number) => `# Top\n\n${numbered(count, (n) => `## H${n}\n\nword${n} [[#H${n}]] ^b${n}\n\n`)}`;
const linking = (count: number) => numbered(count, (n) => `[[Note#H${n}]] [[Note#^b${n}]]\n\n`);
const keyed = (count: number, key: string) =>
  `---\n${numbered(count, (n) => `${key}${n}: 1\n`)}tags:\n${numbered(count, (n) => `  - ${key}${n}\n`)}---\n`;
const EXTRACT = { path, target: "Top", destination: "Sub/New.md", dryRun: true };
const mergeOf = (text: string, into: string, others = {}) =>
  call("vault_merge", { path, into: "Into.md", dryRun: true }, { [path]: text, "Into.md": into, ...others });
const chain = (count: number) => times(count - 1, (n) => ({ id: `e${n}`, fromNode: `${n}`, toNode: `${n + 1}` }));
const dataviewOf = (query: string, text: string) => onNote("dataview_query", { query }, text);
const prose = (n: number) => `Tide ${n} turns by word${n} and boat${n % 99}. [[N${n + 1}]]\n\n`;

export const JOBS: Readonly<Record<string, Job>> = {
  "filter tasks": [
    2_000,
    (size) => onNote("task_list", { filter: "is blocked\nsort by urgency\ngroup by tags" }, tasks(size)),
  ],
  "lines of a filter": [100, (size) => onNote("task_list", { filter: "not done\n".repeat(size) }, tasks(200))],
  "finish one of many tasks": [2_000, (size) => updateOf({ toggle: true }, tasks(size))],
  "set a field among tasks": [2_000, (size) => updateOf({ set: { due: "2031-01-01" } }, tasks(size))],
  "move one of many cards": [2_000, (size) => updateOf({ moveTo: { heading: "Done" } }, board(size), 6)],
  "move a task with subtasks": [
    2_000,
    (size) =>
      updateOf({ moveTo: { heading: "Other", path: "Other.md" }, dryRun: true }, tasks(1) + "\t- [ ] a\n".repeat(size)),
  ],
  "Dataview over tasks": [2_000, (size) => dataviewOf("TASK WHERE due GROUP BY tags", tasks(size))],
  "Dataview over inline fields": [
    2_000,
    (size) =>
      dataviewOf(
        "TABLE k1, length(same)",
        numbered(size, (n) => `k${n}:: ${n}\nsame:: ${n}\n`),
      ),
  ],
  "Dataview over fields in one line": [
    1_000,
    (size) =>
      dataviewOf(
        "TABLE k1",
        numbered(size, (n) => `[k${n}:: ${n}] `),
      ),
  ],
  "Dataview over notes": [
    300,
    (size) => call("dataview_query", { query: "TABLE file.inlinks SORT file.name" }, notesOf(size, prose)),
  ],
  "render embeds": [
    190,
    (size) =>
      renderOf(
        "Host.md",
        numbered(size, (n) => `![[Note#H${n}]]\n\n`),
        { [path]: anchored(size) },
      ),
  ],
  "render inline queries": [
    190,
    (size) =>
      renderOf(
        path,
        numbered(size, (n) => `k${n}:: 1\n\`= this.k${n}\`\n\n`),
      ),
  ],
  "render footnotes": [
    1_000,
    (size) => renderOf("Host.md", `![[Note#Top]]\n\n${footnoted(size)}`, { [path]: footnoted(size) }),
  ],
  "render a Tasks block": [2_000, (size) => renderOf(path, `~~~tasks\nshow tree\n~~~\n\n${tasks(size)}`)],
  "render a canvas": [
    2_000,
    (size) => renderOf("C.canvas", JSON.stringify({ nodes: crowdOf(size), edges: chain(size) })),
  ],
  "render a drawing": [
    2_000,
    (size) =>
      renderOf("D.excalidraw.md", `# Text Elements\n${numbered(size, (n) => `text ^${`${n}`.padStart(8, "a")}\n\n`)}`),
  ],
  "add to a large canvas": [
    2_000,
    (size) => drawOn({ add: [{ text: "a" }], remove: ["1"] }, crowdOf(size), chain(size)),
  ],
  "add many cards": [
    100,
    (size) =>
      drawOn({
        add: times(size, (n) => ({ id: `${n}`, text: "a" })),
        connect: times(size - 1, (n) => ({ from: `${n >> 1}`, to: `${n + 1}` })),
      }),
  ],
  "extract footnotes": [500, (size) => onNote("vault_extract", EXTRACT, footnoted(size))],
  "extract linked anchors": [
    500,
    (size) => call("vault_extract", EXTRACT, { [path]: anchored(size), "Links.md": linking(size) }),
  ],
  "merge colliding footnotes": [500, (size) => mergeOf(footnoted(size), footnoted(size).replaceAll("org", "com"))],
  "merge colliding anchors": [500, (size) => mergeOf(anchored(size), anchored(size), { "Links.md": linking(size) })],
  "merge equal headings": [500, (size) => mergeOf("## Same\n\na\n\n".repeat(size), "## Same\n\nb\n\n".repeat(size))],
  "merge properties": [300, (size) => mergeOf(keyed(size, "a"), keyed(size, "b"))],
  "merge a much linked note": [
    200,
    (size) =>
      mergeOf(
        "a\n",
        "b\n",
        notesOf(size, () => "[[Note]]\n"),
      ),
  ],
  "template commands": [500, (size) => templateOf(numbered(size, (n) => `<% tp.file.title + ${n} %>\n`))],
  "template variables": [
    2_000,
    (size) =>
      templateOf(
        numbered(size, (n) => `{{k${n}}} {{date}}\n`),
        {
          variables: Object.fromEntries(times(size, (n) => [`k${n}`, n])),
        },
      ),
  ],
  "passages of a long note": [
    2_000,
    (size) => onNote("search_passages", { query: "tide boat7" }, numbered(size, prose)),
  ],
  "notes like one": [300, (size) => call("search_passages", { like: "N1.md" }, notesOf(size, prose))],
  "words of a question": [
    150,
    (size) => onNote("search_passages", { query: numbered(size, (n) => `word${n} `) }, numbered(2_000, prose)),
  ],
  "save an attachment": [
    600_000,
    (size) => call("attachment_save", { name: "A.zip", base64: Buffer.alloc(size).toString("base64"), dryRun: true }),
  ],
  "trash unused images": [
    200,
    (size) => call("vault_delete", { path: "", unusedImages: true, dryRun: true }, notesOf(size, String, "png")),
  ],
  "find sync conflicts": [
    300,
    (size) =>
      call(
        "vault_audit",
        { checks: ["sync_conflicts"] },
        notesOf(size, String, "sync-conflict-20300101-000000-ABCDEFG.md"),
      ),
  ],
  "words of a PDF page": [
    2_000,
    (size) =>
      call(
        "pdf_read",
        { path: "A.pdf" },
        { "A.pdf": onePagePdf(`BT /F 1 Tf 9 99 Td ${"(a) Tj 0 0 Td ".repeat(size)}ET`) },
      ),
  ],
};
