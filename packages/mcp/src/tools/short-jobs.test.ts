// Jobs that an assistant does in at most four calls, none of whose answers is cut, even for the client that takes least.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { createVaultServer } from "../index.ts";
import { connect, connectClient } from "../testing/connect.ts";

const SETTINGS = {
  ".obsidian/community-plugins.json": '["obsidian-tasks-plugin","obsidian-kanban","templater-obsidian","dataview"]',
  ".obsidian/plugins/templater-obsidian/data.json": '{"templates_folder":"Templates"}',
  ".obsidian/daily-notes.json": '{"folder":"Days"}',
};

async function assistant(t, files) {
  const now = () => new Date(2031, 2, 12, 9);
  const { vault, text, directory } = await connect(t, { ...SETTINGS, ...files }, { tools: ["none"], open: { now } });
  const server = createVaultServer({ vault, mode: "full", tools: ["standard"], output: "auto" });
  t.after(() => server.close());
  const client = await connectClient(server, "codex-mcp-client");
  let calls = 0;
  const count = () => assert.ok(++calls <= 4, "The job takes more than four calls.");
  return {
    text,
    directory,
    /** For what happened before the job. */
    earlier: client.call,
    async ask(tool, args) {
      count();
      const result = await client.call(tool, args);
      assert.equal(result.truncated, undefined);
      return result;
    },
    askInVain(code, tool, args) {
      count();
      return client.refuses(code, tool, args);
    },
  };
}

const step = (tool, args) => ({ tool, arguments: args });
const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join("");
const fence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const BACKLOG = lines(300, (n) => `- [ ] Scrape plank ${n} of the hull 📅 2030-06-01`);

test("a day is planned from yesterday's note and the tasks, however many are overdue", async (t) => {
  const { ask, text } = await assistant(t, {
    "Backlog.md": `${BACKLOG}- [ ] Renew the mooring ⏫ 📅 2031-03-01\n`,
    "Days/2031-03-11.md": "The bilge pump rattles.\n",
    "Trips.md": "- [ ] Buy charts 📅 2031-03-12\n- [ ] Ring the yard ⏳ 2031-03-12\n- [ ] Sail 📅 2031-03-13\n",
  });
  const { notes } = await ask("daily_read", { date: "yesterday" });
  const today = await ask("task_list", { filter: "not done\nhappens today" });
  const overdue = await ask("task_list", { filter: "not done\ndue before today", limit: 15 });
  const plan = [notes[0].content.trim(), ...[...today.tasks, overdue.tasks[0]].map((task) => task.description)];
  await ask("daily_append", { heading: "Plan", content: plan.map((item) => `- ${item}\n`).join("") });
  assert.equal(overdue.total, 301);
  assert.equal(
    text("Days/2031-03-12.md"),
    "# Plan\n- The bilge pump rattles.\n- Buy charts\n- Ring the yard\n- Renew the mooring\n",
  );
});

test("a dashboard is seen to its end in one call, with each long query's first rows and total", async (t) => {
  const { ask } = await assistant(t, {
    "Backlog.md": BACKLOG,
    "Boats/Tern.md": "---\nlength: 7\n---\n",
    "Home.md": `## Jobs\n${fence("tasks", "not done")}## Boats\n${fence("dataview", 'TABLE length FROM "Boats"')}`,
  });
  const alone = await ask("vault_read", { path: "Home.md", render: true });
  const { results } = await ask("vault_read_many", { reads: [{ path: "Home.md", render: true }] });
  for (const { rendered, warnings } of [alone, results[0]]) {
    assert.match(rendered, /plank 99 .*\(The first 100 of 300 rows\.\).*## Boats.*Tern\]\] \| 7 \|/s);
    assert.deepEqual(
      warnings.map(({ code, lines }) => [code, lines]),
      [["cut", [2]]],
    );
  }
  const { rendered } = await ask("vault_read", { path: "Home.md", render: true, maxRows: 2 });
  assert.equal(rendered.match(/Scrape plank/g).length, 2);
});

test("a question is answered with a passage that stands where it is cited", async (t) => {
  const { ask, text } = await assistant(t, {
    "Backlog.md": BACKLOG,
    "Engine.md":
      "# Engine\n\n## Fuel\n\nDiesel only.\n\n## Winter\n\nDrain the cooling water before the first frost.\n",
  });
  const { results } = await ask("search_passages", { query: "When should the cooling water be drained?" });
  const [{ path, heading, line, text: passage }] = results;
  assert.deepEqual([path, heading], ["Engine.md", ["Engine", "Winter"]]);
  assert.deepEqual(
    [passage, text(path).split("\n")[line - 1]],
    Array(2).fill("Drain the cooling water before the first frost."),
  );
});

test("a meeting note is made from a Templater template that asks a question, filled in and linked from today", async (t) => {
  const { ask, askInVain, text } = await assistant(t, {
    "Templates/Meeting.md":
      '# <% tp.file.title %>\n<% tp.date.now("D MMMM") %>, with <% tp.system.prompt("Who came?") %>\n\n## Notes\n',
  });
  const { templates } = await ask("template_render", {});
  const note = { template: templates[0], path: "Meetings/Refit.md" };
  const { details } = await askInVain("input.invalid", "template_create", note);
  await ask("vault_batch", {
    operations: [
      step("template_create", { ...note, variables: { [details.prompts[0].prompt]: "Ines" } }),
      step("vault_append", { path: note.path, content: "New sails.\n" }),
      step("daily_append", { content: "- [[Refit]]\n" }),
    ],
  });
  assert.equal(text(note.path), "# Refit\n12 March, with Ines\n\n## Notes\nNew sails.\n");
  assert.equal(text("Days/2031-03-12.md"), "- [[Refit]]\n");
});

test("a recurring task is finished and its card moved, and the next one takes its place", async (t) => {
  const board = (doing, done) =>
    `---\nkanban-plugin: board\n---\n\n## Doing\n\n${doing}\n## Done\n\n- [x] Launch\n${done}`;
  const card = "Check the lines 🔁 every week";
  const { ask, text } = await assistant(t, { "Board.md": board(`- [ ] ${card} 📅 2031-03-12\n`, "") });
  const [{ path, line, text: written }] = (await ask("task_list", { query: "lines" })).tasks;
  await ask("task_update", { path, line, text: written, status: "x", moveTo: { heading: "Done" } });
  assert.equal(text(path), board(`- [ ] ${card} 📅 2031-03-19\n`, `- [x] ${card} 📅 2031-03-12 ✅ 2031-03-12\n`));
});

test("a note too long to read at once is split by its headings, and links follow", async (t) => {
  const section = (name) => `## ${name}\n\n${lines(400, (n) => `Line ${n} on ${name}.`)}`;
  const { ask, text } = await assistant(t, {
    "Manual.md": `# Manual\n\n${section("Rig")}\n${section("Hull")}`,
    "Log.md": "See [[Manual#Hull]].\n",
  });
  const { path, version, headings } = await ask("vault_get_document_map", { path: "Manual.md" });
  const operations = Object.keys(headings.Manual).map((target) =>
    step("vault_extract", { path, ifMatch: version, target, destination: `${target}.md` }),
  );
  await ask("vault_batch", { operations });
  assert.deepEqual(["Manual.md", "Rig.md", "Hull.md", "Log.md"].map(text), [
    "# Manual\n\n[[Rig]]\n\n[[Hull]]\n",
    section("Rig"),
    section("Hull"),
    "See [[Hull#Hull]].\n",
  ]);
});

test("two notes on one subject are found and merged, and links follow", async (t) => {
  const { ask, text } = await assistant(t, {
    "Anchor.md": "---\ntags: [gear]\n---\nTen kilos.\n",
    "Anchor 1.md": "---\ntags: [deck]\n---\nThirty metres of chain.\n",
    "Log.md": "Greased the [[Anchor 1]].\n",
  });
  const paths = (await ask("search_text", { query: "file:anchor" })).results.map(({ path }) => path);
  const [into, path] = paths.toSorted((a, b) => a.length - b.length);
  await ask("vault_read_many", { reads: [{ path }, { path: into }] });
  await ask("vault_merge", { path, into });
  assert.deepEqual([into, path, "Log.md"].map(text), [
    "---\ntags: [gear, deck]\naliases:\n  - Anchor 1\n---\nTen kilos.\n\nThirty metres of chain.\n",
    null,
    "Greased the [[Anchor]].\n",
  ]);
});

test("600 unused images are counted and cleared out, and nothing else is", async (t) => {
  const pasted = Array.from({ length: 600 }, (_, n) => [`Files/Pasted image ${n}.png`, `${n}`]);
  const { ask, directory } = await assistant(t, {
    ...Object.fromEntries(pasted),
    "Files/Survey.pdf": "",
    "Log.md": "---\ncover: Files/Pasted image 7.png\n---\n![[Pasted image 8.png]]\n",
  });
  assert.equal((await ask("vault_audit", { checks: ["unused_attachments"] })).total, 599);
  assert.equal((await ask("vault_delete", { path: "", unusedImages: true })).changed, 598);
  assert.deepEqual(fs.readdirSync(`${directory}/Files`).sort(), [
    "Pasted image 7.png",
    "Pasted image 8.png",
    "Survey.pdf",
  ]);
});

test("the last three changes that still stand are undone as one", async (t) => {
  const { ask, earlier, text } = await assistant(t, { "Log.md": "Calm.\n", "Home.md": "[[Log]]\n" });
  const replace = (path, find, replace) => earlier("vault_replace_text", { path, replacements: [{ find, replace }] });
  await replace("Log.md", "Calm", "Breeze");
  await replace("Log.md", "Breeze", "Gale");
  await earlier("vault_move", { path: "Log.md", destination: "Weather.md" });
  await replace("Weather.md", "Gale", "Storm");
  await earlier("history_restore", { id: (await replace("Weather.md", "Storm", "Fog")).changeId });
  const { changes } = await ask("history_list", {});
  const standing = changes.filter(({ tool, undoneBy }) => tool !== "history_restore" && !undoneBy);
  await ask("history_restore", { ids: standing.slice(0, 3).map(({ id }) => id) });
  assert.deepEqual(["Log.md", "Weather.md", "Home.md"].map(text), ["Breeze.\n", null, "[[Log]]\n"]);
});
