import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../testing/connect.ts";

const write = { tool: "vault_write", arguments: { path: "New.md", content: "one\n" } };
const swap = (path, find) => ({
  tool: "vault_replace_text",
  arguments: { path, replacements: [{ find, replace: "two" }] },
});

test("each step sees the earlier ones, and the batch is one change", async (t) => {
  const served = await connect(t);
  const operations = [write, swap("New.md", "one")];
  assert.match((await served.call("vault_batch", { operations, dryRun: true })).diff, /^\+two$/m);
  assert.equal(served.text("New.md"), null);
  const { changeId } = await served.call("vault_batch", { operations });
  assert.equal(served.text("New.md"), "two\n");
  assert.deepEqual(
    (await served.call("history_list")).changes.map(({ id, tool }) => [id, tool]),
    [[changeId, "vault_batch"]],
  );
});

test("a step's arguments are decoded like a call's", async (t) => {
  const served = await connect(t);
  const step = { path: "New.md", replacements: '[{"find":"one","replace":"1","count":"1"}]', ifMatch: null };
  await served.call("vault_batch", {
    operations: JSON.stringify([write, { tool: "vault_replace_text", arguments: JSON.stringify(step) }]),
  });
  assert.equal(served.text("New.md"), "1\n");
});

test("a failure names its step in the same way, whether the arguments or the edit are at fault", async (t) => {
  const served = await connect(t);
  for (const [code, step] of [
    ["vault_mutation.match_count", swap("New.md", "absent")],
    ["input.invalid", { tool: "vault_write", arguments: { path: "B.md" } }],
    ["input.invalid", { ...write, arguments: { ...write.arguments, dryRun: true } }],
  ]) {
    const { message, details } = await served.refuses(code, "vault_batch", { operations: [write, step] });
    assert.deepEqual(
      [details.step, message.startsWith("Step 1 (from 0) failed"), served.text("New.md")],
      [1, true, null],
    );
  }
});

test("only offered writers can be steps, and neither history nor a batch", async (t) => {
  const served = await connect(t, {}, { tools: ["batch", "backup", "vault_write", "vault_read"] });
  for (const tool of ["vault_delete", "vault_read", "vault_batch", "history_restore"]) {
    const { details } = await served.refuses("input.invalid", "vault_batch", { operations: [{ tool, arguments: {} }] });
    assert.deepEqual(details.tools, ["vault_write"]);
  }
});

test("a batch holds 1 to 500 steps", async (t) => {
  const served = await connect(t);
  const writes = (length) =>
    Array.from({ length }, (_, n) => ({ ...write, arguments: { path: `${n}.md`, content: "" } }));
  assert.equal((await served.call("vault_batch", { operations: writes(500), dryRun: true })).changed, 500);
  for (const length of [0, 501]) await served.refuses("input.invalid", "vault_batch", { operations: writes(length) });
});
