import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { home } from "../testing/command.ts";
import { openReview, propose, write } from "../testing/review.ts";

const STDIO = fileURLToPath(new URL("../../../stdio/src/main.ts", import.meta.url));

/** Runs a tool with `vault-mcp`, which takes its settings from the same environment. */
function call(user, env, tool, input) {
  const args = ["--conditions=@vault/source", STDIO, "call", tool, JSON.stringify(input)];
  const own = { HOME: user.at(""), USERPROFILE: user.at(""), ...env };
  const { status, stderr } = spawnSync(process.execPath, args, { env: own, encoding: "utf8" });
  assert.equal(status, 0, stderr);
}

test("the page finds what vault-mcp did and proposed, and an undo that would lose work is shown first", async (t) => {
  const user = home({ "vault/A.md": "one\n" });
  const env = { OBSIDIAN_VAULT_ROOT: user.at("vault") };
  call(user, env, "vault_write", { path: "B.md", content: "first\n" });
  call(user, { ...env, OBSIDIAN_MCP_MODE: "propose" }, "propose_new_note", { path: "C.md", source: "A packet" });
  const review = await openReview(t, user, [], env);
  assert.match((await review.open("/review")).words, /C\.md A packet/);
  const change = await (await review.open("/review/history")).follow("B.md vault_write");
  assert.match(change.words, /B\.md New file.*Added:first/);

  fs.writeFileSync(user.at("vault/B.md"), "mine\n");
  const refused = await change.press("Undo this change");
  assert.match(refused.words, /Nothing was undone.*B\.md has been edited.*Undo its later changes first/);
  assert.deepEqual(refused.buttons, []);
  assert.match((await refused.follow("its later changes")).words, /changes to B\.md/);
  const anyway = await refused.follow("see what restoring");
  assert.match(anyway.words, /Removed:mine/);
  fs.writeFileSync(user.at("vault/B.md"), "newer\n");
  const again = await anyway.press("Restore as shown");
  assert.match(again.words, /Nothing was undone.*Removed:newer/);
  assert.equal(user.text("vault/B.md"), "newer\n");
  const undone = await again.press("Restore as shown");
  assert.equal(user.text("vault/B.md"), null);
  assert.match(undone.words, /B\.md vault_write · [^·]* Undone$/);
  const undo = await undone.follow("See it");
  await undo.press("Undo this change");
  assert.equal(user.text("vault/B.md"), "newer\n");
  assert.match((await undo.press("Undo this change")).words, /Nothing was undone.*undone already/);
});

test("a snapshot is shown by what restoring it would do", async (t) => {
  const user = home({ "vault/A.md": "one\n" });
  call(user, { OBSIDIAN_VAULT_ROOT: user.at("vault") }, "history_snapshot", { paths: ["A.md"], label: "Before" });
  const review = await openReview(t, user);
  const open = async () => (await review.open("/review/history")).follow("A.md Snapshot: Before");
  assert.deepEqual((await open()).buttons, []);
  fs.writeFileSync(user.at("vault/A.md"), "two\n");
  const page = await open();
  assert.match(page.words, /What restoring would do.*Removed:two.*Added:one/);
  await page.press("Restore as shown");
  assert.equal(user.text("vault/A.md"), "one\n");
});

test("without history, the page says before accepting that there is no undo", async (t) => {
  const user = home({ "vault/": "" });
  const id = await propose(user, [write("A.md", "a")]);
  const review = await openReview(t, user, ["vault", "--no-history"]);
  const page = await review.open(`/review/proposals/${id}`);
  assert.match(page.words, /cannot be undone/);
  assert.doesNotMatch((await page.press("Accept A.md")).words, /undo/);
  assert.equal(user.text("vault/A.md"), "a");
  assert.match((await review.open("/review/history")).words, /History is off.*--no-history/);
});
