import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { program } from "commander";
import { callTool } from "../call-tool.ts";
import { copyVault, scratchFolder } from "../copy-vault.ts";
import { Dice } from "../dice.ts";
import { onePagePdf } from "../one-page-pdf.ts";
import { usageOf } from "../process-usage.ts";
import { EXAMPLE_VAULT } from "../repository.ts";
import { SERVER_FILE, startServer } from "../start-server.ts";
import { wholeNumber } from "../whole-number.ts";
import { writeFiles } from "../write-files.ts";

const SAMPLES = 10;
/** Growth is measured from this sample on, because the heap is still reaching its working size before it. */
const SETTLED_SAMPLE = 2;
const MOST_GROWTH = 1.25;
const NOTES = 20;
/** Every so many calls, all other notes are saved anew, so that threads build the indexes again and the cache is rewritten. */
const CALLS_PER_SYNC = 1_000;

const { calls, notes } = program
  .name("soak")
  .description("Makes mixed calls between outside edits, and checks that memory and open handles stay flat.")
  .argument("[folder]", "the vault, of which a copy is used", EXAMPLE_VAULT)
  .option("--calls <count>", "how many calls", wholeNumber, 50_000)
  .option("--notes <count>", "other notes to add; 1,000 set the server's threads to work", wholeNumber, 1_200)
  .parse()
  .opts<{ calls: number; notes: number }>();

const dice = new Dice(1);
const vault = copyVault(program.processedArgs[0]);
const word = () => `w${dice.below(1_000_000)}`;
const notePath = () => `Soak/${dice.below(NOTES)}.md`;
const noteText = () =>
  `---\nstate: ${word()}\n---\n# Top\n\n${word()} [[${dice.below(NOTES)}]] #${word()}\n\n- [ ] ${word()}\n`;
writeFiles(vault, Object.fromEntries(Array.from({ length: NOTES }, (_, n) => [`Soak/${n}.md`, noteText()])));
writeFiles(vault, { "Moving/Inner/Note.md": noteText() });
const shelve = () =>
  writeFiles(vault, Object.fromEntries(Array.from({ length: notes }, (_, n) => [`Shelf/${n}.md`, `Page ${word()}\n`])));
const TASK = "water 🔁 every day 📅 2030-01-01";
const BOARD = `---\nkanban-plugin: board\n---\n## Open\n\n- [ ] ${TASK}\n\n## Done\n`;
const fence = (language: string, source: string) => `~~~${language}\n${source}\n~~~\n\n`;
const dashboard = () =>
  `![[${dice.below(NOTES)}#Top]] \`= "${word()}"\`\n\n` +
  fence("dataview", `TABLE state FROM "Soak" WHERE state != "${word()}"`) +
  fence("tasks", `description does not include ${word()}\nlimit 5`) +
  fence("query", word());
const paper = () => onePagePdf(`BT /F 9 Tf 9 99 Td (${word()}) Tj ET`);
writeFiles(vault, { ".obsidian/community-plugins.json": '["templater-obsidian"]', "Paper.pdf": paper() });

/** Writes the file that a call is about, and gives its path. */
function fresh(path: string, content: string): string {
  writeFiles(vault, { [path]: content });
  return path;
}

const OUTSIDE_EDITS = [
  () => writeFiles(vault, { [notePath()]: noteText() }),
  () => writeFiles(vault, { "Paper.pdf": paper() }),
  () => renameSync(join(writeFiles(vault, { "saving.tmp": noteText() }), "saving.tmp"), join(vault, notePath())),
  () => {
    rmSync(join(vault, "Moving"), { recursive: true });
    writeFiles(vault, { [`Moving/${word()}/Note.md`]: noteText() });
  },
];

const CALLS: readonly (() => [string, Record<string, unknown>])[] = [
  () => ["search_text", { query: `${word()} OR top` }],
  () => ["search_text", { query: `/${word()}/ OR tag:${word()}` }],
  () => ["search_query", { query: { "!=": [{ var: "frontmatter.state" }, word()] }, limit: 5 }],
  () => ["vault_read", { path: notePath(), links: true }],
  () => ["vault_list", { recursive: true }],
  () => ["tag_list", {}],
  () => ["task_list", {}],
  () => ["link_graph", { path: notePath() }],
  () => ["vault_audit", {}],
  () => ["base_query", { source: `filters: state != "${word()}"\nviews: [{type: table, limit: 5}]` }],
  () => ["vault_move", { path: notePath(), destination: `${word()}.md`, dryRun: true }],
  () => [
    "vault_patch",
    { path: notePath(), targetType: "heading", target: "Top", operation: "replace", content: word() },
  ],
  () => ["property_edit", { paths: [notePath(), notePath()], set: { state: word() } }],
  () => ["search_passages", { query: `${word()} top page` }],
  () => ["search_passages", { like: notePath() }],
  () => ["dataview_query", { query: `TABLE state, file.inlinks WHERE state != "${word()}"`, limit: 5 }],
  () => ["task_list", { filter: `description does not include ${word()}\ngroup by filename` }],
  () => ["vault_read", { path: fresh("Dashboard.md", dashboard()), render: true }],
  () => ["template_render", { template: fresh("Form.md", `<% tp.date.now("[${word()}] YYYY") %>`) }],
  () => ["pdf_read", { path: "Paper.pdf" }],
  () => [
    "task_update",
    {
      path: fresh("Board.md", BOARD),
      line: 6,
      text: TASK,
      ...dice.pick([{ toggle: true }, { moveTo: { heading: "Done" } }]),
    },
  ],
  () => ["canvas_edit", { path: fresh("Board.canvas", "{}"), add: [{ text: word() }, { file: notePath() }] }],
  () => ["vault_extract", { path: notePath(), target: "Top", destination: `${word()}.md`, dryRun: true }],
  () => ["vault_merge", { path: fresh("Scrap.md", noteText()), into: notePath(), dryRun: true }],
  () => ["attachment_save", { name: `${word()}.png`, base64: "AAEC", dryRun: true }],
  () => ["vault_delete", { path: "", unusedImages: true, dryRun: true }],
];

const server = await startServer(process.execPath, [
  SERVER_FILE,
  vault,
  "--if-match",
  "overwrite",
  "--tools",
  "standard,pdf",
  "--state-dir",
  scratchFolder(),
]);
const samples = [];
for (let sample = 1; sample <= SAMPLES; sample++) {
  for (let call = 0; call < calls / SAMPLES; call++) {
    if (call % CALLS_PER_SYNC === 0) shelve();
    if (dice.below(4) === 0) dice.pick(OUTSIDE_EDITS)();
    await callTool(server, ...dice.pick(CALLS)());
  }
  await callTool(server, "tag_list", {});
  const usage = usageOf(server.pid);
  console.log(
    `${(sample * calls) / SAMPLES} calls: ${Math.round(usage.megabytes)} MB, ${usage.descriptors} descriptors, ${usage.watches} watches`,
  );
  samples.push(usage);
}
await server.client.close();

const [settled, last] = [samples[SETTLED_SAMPLE], samples.at(-1)];
const grew = (["megabytes", "descriptors", "watches"] as const).filter(
  (what) => settled && last && last[what] > settled[what] * MOST_GROWTH,
);
console.log(grew.length > 0 ? `Grew: ${grew.join(", ")}` : "Memory and handles stayed flat.");
if (grew.length > 0) process.exitCode = 1;
