// Everyday jobs, done as an assistant would do them: each in at most five calls, none of whose answers is cut.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { connect, EXAMPLE_VAULT } from "../testing/connect.ts";

async function assistant(t, open) {
  const served = await connect(t, EXAMPLE_VAULT, { tools: ["standard"], output: "json", open });
  let calls = 0;
  async function ask(tool, args) {
    assert.ok(++calls <= 5, "The job takes more than five calls.");
    const result = await served.call(tool, args);
    assert.equal(result.truncated, undefined);
    return result;
  }
  return { ...served, ask };
}

const step = (tool, args) => ({ tool, arguments: args });

test("a weekly review is written from the daily notes and the tasks", async (t) => {
  const { ask, text } = await assistant(t);
  const { notes } = await ask("daily_read", { date: "2026-04-06", to: "2026-04-12" });
  const { tasks } = await ask("task_list", { dueBefore: "2026-04-20" });
  assert.ok(notes.length === 7 && notes.some(({ content }) => content.includes("seedlings")));
  const content = tasks.map((task) => `- ${task.text}`).join("\n");
  const { path } = await ask("daily_append", { date: "2026-04-12", heading: "Review", content });
  assert.match(text(path), /# Review\n(.*\n)*- Set the corner posts 📅 2026-04-18/);
});

test("15 inbox notes are tagged, linked and filed in one change", async (t) => {
  const { ask, text, directory } = await assistant(t);
  for (let n = 0; n < 12; n++) fs.writeFileSync(`${directory}/Inbox/Idea ${n}.md`, `Idea ${n}\n`);
  const paths = (await ask("vault_list", { path: "Inbox" })).files.map((name) => `Inbox/${name}`);
  const { results } = await ask("vault_read_many", { reads: paths.map((path) => ({ path })) });
  const filing = results.flatMap(({ path, version }) => [
    step("vault_append", { path, ifMatch: version, content: "See [[Planting plan]].\n" }),
    step("tag_edit", { paths: [path], add: ["filed"] }),
    step("vault_move", { path, destination: "Guides/" }),
  ]);
  assert.equal((await ask("vault_batch", { operations: filing })).changed, 15);
  assert.equal(text("Guides/Idea 3.md"), "---\ntags:\n  - filed\n---\nIdea 3\nSee [[Planting plan]].\n");
  assert.deepEqual(fs.readdirSync(`${directory}/Inbox`), []);
});

test("a meeting is prepared from a project's note, backlinks and tasks", async (t) => {
  const { ask, text } = await assistant(t);
  const [{ path }] = (await ask("search_text", { query: "compost bays", limit: 3 })).results;
  const { frontmatter } = await ask("vault_read", { path });
  const { edges } = await ask("link_graph", { path, direction: "in" });
  assert.ok(
    edges.some(({ from, text }) => from === "Meetings/Spring meeting.md" && text.includes("compost bays first")),
  );
  const { tasks } = await ask("task_list", { query: `path:"${path}"` });
  const meeting = "Meetings/Compost meeting.md";
  const agenda = `Budget: ${frontmatter.budget}. Open tasks: ${tasks.length}.`;
  const operations = [
    step("template_create", { template: "Meeting", path: meeting }),
    step("vault_patch", {
      path: meeting,
      targetType: "heading",
      target: "Decisions",
      operation: "append",
      content: agenda,
    }),
  ];
  await ask("vault_batch", { operations });
  assert.match(text(meeting), /# Compost meeting\n.*## Decisions\nBudget: 180. Open tasks: 3.\n/s);
});

test("a property and a project are renamed and two tags merged, and a step's trouble is told first", async (t) => {
  const { ask, text } = await assistant(t, { lock: ["Meetings"] });
  const { steps } = await ask("vault_batch", {
    operations: [
      step("property_edit", { query: '["lead"]', rename: { lead: "crew" } }),
      step("tag_edit", { rename: { from: "signage", to: "idea" } }),
      step("vault_move", { path: "Projects/Compost bays.md", destination: "Projects/Composting.md" }),
    ],
  });
  assert.deepEqual([steps[0].step, steps[0].notUpdated[0].path], [2, "Meetings/Spring meeting.md"]);
  assert.match(text("Projects/Composting.md"), /^crew: Compost crew$.*may go in #idea$/ms);
  assert.match(text("Home.md"), /\[\[Composting\]\]/);
  assert.ok(!(await ask("tag_list")).tags.some(({ name }) => name === "signage"));
});

test("dead links are found and repaired, with the audit's likely targets", async (t) => {
  const { ask, text, directory } = await assistant(t);
  fs.appendFileSync(`${directory}/Home.md`, "\nSow [[Tomatto|the reds]].\n");
  const { findings } = await ask("vault_audit", { checks: ["broken_links"] });
  const operations = findings.map(({ path, detail }) => {
    const [dead, likely] = [...detail.matchAll(/"(.*?)"/g)].map(([, name]) => name);
    if (!likely) return step("vault_write", { path: `Inbox/${dead}.md`, content: "" });
    return step("vault_replace_text", { path, replacements: [{ find: `[[${dead}`, replace: `[[${likely}` }] });
  });
  await ask("vault_batch", { operations });
  assert.equal((await ask("vault_audit", { checks: ["broken_links"] })).total, 0);
  assert.match(text("Home.md"), /\[\[Plants\/Tomato.md\|the reds\]\]/);
});
