import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { openProposalReview, openWritableVault } from "@vault/core/node";
import { connect, temporaryFolder } from "../../testing/connect.ts";

const BYTES = Buffer.from(Array.from({ length: 3_000 }, (_, n) => Math.abs(Math.sin(n)) * 1e6));
const FILES = { ".obsidian/app.json": '{"attachmentFolderPath":"./pics"}', "Trip/N.md": "" };
const SAVE = { name: "map.png", base64: BYTES.toString("base64"), note: "Trip/N.md" };
const STEPS = [
  { tool: "attachment_save", arguments: SAVE },
  { tool: "canvas_edit", arguments: { path: "C.canvas", add: [{ file: "map.png" }] } },
];
const savedIn = (directory) => fs.readFileSync(`${directory}/Trip/pics/map.png`);

test("the bytes go through a dry run's patch, a batch, an undo and its undo", async (t) => {
  const v = await connect(t, FILES, { open: { stateDirectory: temporaryFolder() } });
  const { diff, embed } = await v.call("attachment_save", { ...SAVE, dryRun: true });
  const copy = temporaryFolder(FILES);
  execFileSync("git", ["apply"], { cwd: copy, input: diff });
  assert.deepEqual([savedIn(copy), embed], [BYTES, "![[map.png]]"]);

  const { changeId, steps } = await v.call("vault_batch", { operations: STEPS });
  const [card] = JSON.parse(v.text("C.canvas")).nodes;
  assert.deepEqual([card.file, [card.id]], [steps[0].path, steps[1].ids.add]);
  const undone = await v.call("history_restore", { id: changeId });
  assert.deepEqual(fs.readdirSync(`${v.directory}/Trip`), ["N.md"]);
  await v.call("history_restore", { id: undone.changeId });
  assert.deepEqual(savedIn(v.directory), BYTES);
});

test("a proposed attachment arrives whole, by git or by a review", async (t) => {
  const v = await connect(t, FILES, { mode: "propose" });
  const { id, diff } = await v.call("propose_batch", { source: "a scan", operations: STEPS });
  assert.match(diff, /^Binary files .*map\.png differ$/m);
  const copy = temporaryFolder(FILES);
  execFileSync("git", ["apply", `${v.proposalsDirectory}/${id}/change.patch`], { cwd: copy });
  assert.deepEqual(savedIn(copy), BYTES);

  const vault = await openWritableVault(v.directory, { stateDirectory: temporaryFolder() });
  await (await openProposalReview(v.proposalsDirectory, vault)).apply(id);
  await vault.close();
  assert.deepEqual(savedIn(v.directory), BYTES);
});
