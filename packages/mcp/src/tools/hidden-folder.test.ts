// A vault with a hidden folder answers every call as the same vault does without that folder.
import assert from "node:assert/strict";
import fs from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { buildCache, openWritableVault } from "@vault/core/node";
import { createVaultServer } from "../index.ts";
import { connectClient, EXAMPLE_VAULT, temporaryFolder } from "../testing/connect.ts";
import { fillExample } from "../testing/fill-example.ts";
import { pdfOf, setLimit } from "../testing/pdf.ts";
import { TOOLS } from "./index.ts";

const block = (language, source) => `\`\`\`${language}\n${source}\n\`\`\`\n`;
const card = (id, fields) => ({ id, x: 500 * id.length, y: 0, width: 400, height: 400, ...fields });
const canvasOf = (...nodes) => JSON.stringify({ nodes, edges: [] });
const numbered = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));

const NOTE =
  '---\nstatus: covert\naliases: [Alias, Compost]\ntags: [project, covert]\nup: "[[Rain tank]]"\n---\n# Plan\n\n' +
  "covert compost slugs water ^b\n\n[[Home]] [[Probe#Links]] [[Gone]] ![[spare.png]] Rain tank #pests\n\ncost:: 7\n\n" +
  "- [ ] covert 🆔 first ⛔ second 📅 2026-04-01\n";

/** Namesakes of open files, users of them, and enough words to move any score. */
const HIDDEN = {
  ...numbered(20, (n) => [`Hush/Deep/Covert ${n}.md`, NOTE]),
  "Hush/Secret.md": NOTE,
  "Hush/Tomato.md": NOTE,
  "Hush/Fresh.md": NOTE,
  "Hush/2026-04-09.md": NOTE,
  "Hush/Broken.md": "---\n[\n---\n<<<<<<< a\n",
  "Hush/Home (conflicted copy 2026-04-01).md": NOTE,
  "Hush/Plan.base": "views: [{type: table, name: Covert}]",
  "Hush/Board.canvas": canvasOf(card("a", { type: "file", file: "Home.md" })),
  "Hush/bed-map.png": "covert",
  "Hush/new.png": "covert",
  "Hush/Paper.pdf": pdfOf(["covert compost tank"]),
};

const NAMES = ["Secret", "Hush/Secret", "Secret#Plan", "Secret#^b", "Alias", "Tomato", "Plan.base", "Board.canvas"];
const QUERIES = [
  "TABLE file.inlinks, file.outlinks, file.tags, cost",
  'LIST FROM "Hush"',
  'LIST FROM "Hush/Secret"',
  "LIST FROM [[Secret]] OR outgoing([[Secret]]) OR #covert",
  "TASK GROUP BY file.folder",
  '= [[[Secret]].status, [[Hush/Secret]].file.size, link("Secret"), [[Tomato]].file.path, [[Home]].file.inlinks]',
];
const FILTERS = ["is blocked", "is blocking", "path includes Hush", "group by root"];
const BASE = JSON.stringify({
  formulas: { a: 'file("Hush/Secret.md").size', b: 'link("Secret").asFile()', c: "file.backlinks", d: "file.links" },
  views: [{ type: "table", order: ["file.path", "formula.a", "formula.b", "formula.c", "formula.d"] }],
});
const COMMANDS = [
  ...["Secret", "Hush/Secret", "Secret#Plan"].map((name) => `await tp.file.include("[[${name}]]")`),
  ...["Hush", "Hush/Secret.md"].map((path) => `await tp.file.exists("${path}")`),
  ...["Secret", "Hush/Secret", "Tomato"].map((name) => `tp.file.find_tfile("${name}")?.path`),
];

const OPEN = {
  // A cache is only kept for a vault of some size.
  ...numbered(70, (n) => [`Shelf/${n}.md`, `page ${n}\n`]),
  ...numbered(COMMANDS.length, (n) => [`Templates/Command ${n}.md`, `<% ${COMMANDS[n]} %>\n`]),
  ".obsidian/community-plugins.json": '["templater-obsidian", "dataview", "obsidian-tasks-plugin", "calendar"]',
  ".obsidian/plugins/calendar/data.json": '{"weeklyNoteFolder": "Daily"}',
  ".obsidian/plugins/templater-obsidian/data.json": '{"templates_folder": "Templates"}',
  "Attachments/spare.png": "spare",
  "Probe.md": `# Links\n\n${NAMES.map((name) => `![[${name}]]\n\n`).join("")}![[Paper.pdf]] [a](Hush/Secret.md)\n\n# Tasks\n\n- [ ] wait 🆔 second ⛔ first\n`,
  "Blocks.md": [
    ...QUERIES.map((query) => (query.startsWith("=") ? `\`${query}\`\n` : block("dataview", query))),
    ...FILTERS.map((filter) => block("tasks", filter)),
    block("query", "compost OR path:Hush"),
  ].join("\n"),
  "Table.md": block("base", BASE),
  "Probe.canvas": canvasOf(
    card("a", { type: "file", file: "Hush/Secret.md", subpath: "#Plan" }),
    card("bb", { type: "text", text: "![[Secret]]" }),
  ),
  "Sketch.excalidraw.md": "# Text Elements\n[[Secret]] ^abcdefgh\n\n## Embedded Files\nabc: [[new.png]]\n",
};

const PROBES = [
  ...["Probe.md", "Blocks.md", "Table.md", "Probe.canvas", "Sketch.excalidraw.md", "Home.md", "Secret.md"].flatMap(
    (path) => [
      ["vault_read", { path, render: true }],
      ["vault_read", { path, links: true }],
      ["link_graph", { path, depth: 2 }],
      ["search_passages", { like: path }],
    ],
  ),
  ...["covert", "compost", "covert compost tank", "covrt slugs", "path:Hush", "tag:pests"].flatMap((query) => [
    ["search_text", { query }],
    ["search_passages", { query }],
  ]),
  ...QUERIES.map((query) => ["dataview_query", { query }]),
  ...FILTERS.map((filter) => ["task_list", { filter }]),
  ...COMMANDS.map((_, n) => ["template_render", { template: `Command ${n}` }]),
  ["template_render", { template: "Secret" }],
  ["base_query", { source: BASE, limit: 20 }],
  ["pdf_read", { path: "Paper.pdf" }],
  ["link_graph", { path: "Projects/Rain tank.md", mentions: true }],
  ["reference_query", { target: { path: "Attachments/spare.png" } }],
  ["vault_list", { recursive: true }],
  ["property_list", { name: "status" }],
  ["vault_audit", { checks: ["ambiguous_links", "unused_attachments", "sync_conflicts", "invalid_frontmatter"] }],
  ...[
    ["vault_move", { path: "Plants/Garlic.md", destination: "Plants/Fresh.md" }],
    ["vault_move", { path: "Probe.md", destination: "Plants/Probe.md" }],
    ["vault_extract", { path: "Probe.md", target: "Links", destination: "Plants/Fresh.md" }],
    ["vault_merge", { path: "Probe.md", into: "Plants/Tomato.md" }],
    ["vault_write", { path: "Plants/Secret.md", content: "[[Fresh]]" }],
    ["vault_delete", { path: "Probe.md" }],
    ["vault_delete", { path: "Attachments", unusedImages: true }],
    ["attachment_save", { name: "new.png", base64: "AAEC", note: "Home.md" }],
    ["canvas_edit", { path: "Probe.canvas", add: [{ id: "c", file: "Hush/Secret.md" }] }],
    ["tag_edit", { rename: { from: "pests", to: "covert" } }],
    ["property_edit", { query: "tag:project", set: { status: "x" } }],
    ["task_update", { path: "Probe.md", line: 23, text: "wait 🆔 second ⛔ first", toggle: true }],
  ].map(([name, args]) => [name, { ...args, dryRun: true }]),
];

const PATH_ARGUMENTS = ["path", "destination", "directory", "template", "this", "into", "like", "note"];
/** Names that calls ask for or make. One that is not shown is refused by that rule, whatever exists. */
const MISSING = ["Secret.md", "Paper.pdf", "Scratch.md", "Archive", "Handbook", "_Meta", "_ToDelete"];
const SHOWN = [...fs.readdirSync(EXAMPLE_VAULT), ...Object.keys(OPEN), "Shelf", ...MISSING].filter(
  (name) => !name.startsWith(".") && !name.includes("/"),
);

/** A server that hid nothing has left its history and its cache, and every file has the same time. */
async function serve(t, hidden, rules) {
  const directory = temporaryFolder(EXAMPLE_VAULT);
  fs.cpSync(temporaryFolder({ ...OPEN, ...hidden }), directory, { recursive: true });
  for (const name of fs.readdirSync(directory, { recursive: true })) fs.utimesSync(`${directory}/${name}`, 1e9, 1e9);
  const options = { stateDirectory: temporaryFolder(), cacheDirectory: temporaryFolder(), ifMatch: "overwrite" };
  const whole = await openWritableVault(directory, options);
  for (const path of Object.keys(hidden).slice(0, 2)) await whole.apply({ type: "append", path, content: "covert" });
  await buildCache(whole, { includePdfs: true }).finally(() => whole.close());
  const vault = await openWritableVault(directory, { ...options, ...rules });
  t.after(() => vault.close());
  const client = await connectClient(createVaultServer({ vault, mode: "full", tools: ["all"], maxChars: 500_000 }));
  return { ...client, vault, directory, version: () => undefined };
}

/** Without what differs between any two vaults: the folder's name, the ids of changes, and moments. */
async function answerOf(served, name, example) {
  const { content } = await served.raw(name, await fillExample(example, served));
  return content
    .map(({ text, data }) => text ?? data)
    .join()
    .replaceAll(basename(served.directory), "")
    .replace(/\d{8}-\d{6}-\d{3}-\w{6}|"[cm]time":[\d.]+|T\d\d:\d\d:\d\d[\d.]*/g, "");
}

const callsOf = (tools) => tools.flatMap(({ name, examples }) => examples.map((example) => [name, example]));

test("a folder that is hidden, or not shown, changes no answer of any tool", async (t) => {
  setLimit(t, "pdfWait", 60_000);
  const [without, ...closed] = await Promise.all([
    serve(t, {}, {}),
    serve(t, HIDDEN, { hide: ["Hush"] }),
    serve(t, HIDDEN, { show: SHOWN }),
  ]);
  const tools = TOOLS.filter(({ name }) => without.tools.some((offered) => offered.name === name));
  const readers = callsOf(tools.filter(({ needs }) => needs === "reader"));
  const writers = tools.filter(({ needs }) => needs !== "reader");

  await t.test("a path in it is refused alike whether or not it exists", async () => {
    for (const { name, input, examples } of tools) {
      for (const argument of PATH_ARGUMENTS.filter((argument) => argument in input)) {
        for (const served of closed) {
          const ask = async (file) =>
            JSON.stringify(await served.raw(name, { ...examples[0], [argument]: `Hush/${file}.md` }));
          assert.equal((await ask("Secret")).replaceAll("Secret", "Absent"), await ask("Absent"), name);
        }
      }
    }
  });

  await t.test("all else is answered as without the folder", async () => {
    for (const [name, args] of [...PROBES, ...readers, ...callsOf(writers), ["history_list", {}]]) {
      const [wanted, ...answers] = await Promise.all(
        [without, ...closed].map((served) => answerOf(served, name, args)),
      );
      for (const answer of answers) assert.equal(answer, wanted, `${name} ${JSON.stringify(args)}`);
    }
  });
});
