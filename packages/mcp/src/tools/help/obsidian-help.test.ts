import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../testing/connect.ts";
import { TOOLS } from "../index.ts";
import { TOPICS } from "./topics.ts";

for (const options of [
  {},
  { mode: "read-only" },
  { mode: "propose" },
  { tools: ["core"] },
  { tools: ["batch"] },
  { tools: ["none"] },
]) {
  test(`with ${JSON.stringify(options)}, every page is whole and names only offered tools, as do the descriptions`, async (t) => {
    const served = await connect(t, {}, { ...options, output: "json" });
    const offered = served.tools.map((tool) => tool.name);
    const absent = TOOLS.map((tool) => tool.name).filter((name) => !offered.includes(name));
    const texts = [served.tools.map((tool) => tool.description).join(" ")];
    for (const topic of [undefined, ...Object.keys(TOPICS), ...offered]) {
      const { text, truncated } = await served.call("obsidian_help", { topic });
      assert.ok(!truncated && text.length > 80, topic);
      texts.push(text);
    }
    const words = new Set(texts.join(" ").match(/\w+/g));
    assert.deepEqual(
      absent.filter((name) => words.has(name)),
      [],
    );
    assert.deepEqual(
      offered.filter((name) => !texts[1].includes(name)),
      [],
    );
  });
}

test("an unknown topic, or a tool that is not offered, is an error with the index", async (t) => {
  const served = await connect(t, {}, { mode: "read-only" });
  const { text: index } = await served.call("obsidian_help");
  for (const topic of ["vault_write", "constructor"]) {
    const { message } = await served.refuses("input.invalid", "obsidian_help", { topic });
    assert.ok(message.endsWith(index) && !message.includes(topic));
  }
});

test("the limits are printed in the units that people use", async (t) => {
  const { text } = await (await connect(t)).call("obsidian_help", { topic: "limits" });
  for (const value of ["4 MiB", "16 KiB", "250,000", "20 s", "15 min", "30 days", "700,000 bytes"])
    assert.ok(text.includes(`| ${value} |`), value);
});

test("the steps of propose_batch are learnt from its schema and its errors, for the chosen groups only", async (t) => {
  const served = await connect(t, {}, { mode: "propose", tools: ["vault_move", "backup"] });
  const { description } = served.tools.find((tool) => tool.name === "propose_batch").inputSchema.properties.operations;
  assert.deepEqual(description.match(/^\w+ \{\w+, \w+/gm), ["vault_move {path, destination"]);
  const propose = (tool) =>
    served.refuses("input.invalid", "propose_batch", { operations: [{ tool, arguments: {} }], source: "s" });
  assert.match((await propose("vault_write")).message, /Choose from: vault_move\./);
  assert.ok((await propose("vault_move")).details.examples[0].destination);
});
