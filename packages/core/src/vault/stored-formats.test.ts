import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { vaultKeyOf } from "../node/fs/state-folder.ts";
import { openProposalReview, openProposals, openVault, openWritableVault } from "../node/index.ts";
import { readFiles, temporaryFolder, writeFiles } from "../testing/fixtures.ts";
import { versionOfText } from "../testing/writing.ts";

// Files as a release wrote them. They are never regenerated: a new format gets a new sample beside this one.
const readSample = (name) => JSON.parse(fs.readFileSync(new URL(`../../snapshots/${name}`, import.meta.url), "utf8"));
const sample = readSample("format-1.json");
const now = () => new Date("2026-12-26T12:00:00Z");
const keyOf = (directory) => vaultKeyOf(fs.realpathSync(directory));

test("a journal of format 1 is rolled back, and its history is listed and restored", async () => {
  const [directory, stateDirectory] = [temporaryFolder(sample.crashed.vault), temporaryFolder()];
  writeFiles(`${stateDirectory}/${keyOf(directory)}`, sample.crashed.state);
  const vault = await openWritableVault(directory, { stateDirectory, now });
  const [change, snapshot] = (await vault.listHistory()).changes;
  assert.deepEqual([change.tool, snapshot.label], ["vault_batch", "Before sowing"]);
  assert.match((await vault.listHistory({ id: change.id })).diff, /^\+pâtisson\r$/m);

  const { warnings } = await vault.apply({ type: "snapshot", paths: ["New.md"] });
  assert.deepEqual([warnings[0].code, readFiles(directory)], ["recovered", sample.settled]);

  await vault.apply({ type: "restore", id: change.id });
  fs.writeFileSync(`${directory}/Beds.md`, "later");
  await vault.apply({ type: "restore", id: snapshot.id });
  fs.rmSync(`${directory}/.trash`, { recursive: true });
  assert.deepEqual(readFiles(directory), sample.original);
  await vault.close();
});

test("records of format 1 stay where and as their writer reads them, beside new ones", async () => {
  const [directory, stateDirectory] = [temporaryFolder(sample.crashed.vault), temporaryFolder()];
  const folder = writeFiles(`${stateDirectory}/${keyOf(directory)}`, sample.crashed.state);
  const vault = await openWritableVault(directory, { stateDirectory, now });
  const [change] = (await vault.listHistory()).changes;
  const { changeId } = await vault.apply({ type: "delete", path: "Beds.md", permanent: true });
  const records = readFiles(`${folder}/history`);
  assert.deepEqual(Object.keys(records), [`${change.id}.change`, `${changeId}.v2.change`]);
  assert.match(records[`${change.id}.change`], /^\{"format":1,/);
  assert.doesNotMatch(Object.values(records).join(), /kale|pâtisson/);

  await vault.apply({ type: "restore", id: change.id });
  fs.rmSync(`${directory}/.trash`, { recursive: true });
  assert.deepEqual(readFiles(directory), { "Old.md": "compost\n", "Shed/Tools.md": "rake\n" });
  await vault.close();
});

test("history of format 2 is listed, and each of its deltas is restored", async () => {
  const { vault: files, stateInBase64, logBefore } = readSample("format-2.json");
  const [directory, stateDirectory] = [temporaryFolder(files), temporaryFolder()];
  const state = Object.entries(stateInBase64).map(([path, text]) => [path, Buffer.from(text, "base64")]);
  writeFiles(`${stateDirectory}/${keyOf(directory)}`, Object.fromEntries(state));
  const vault = await openWritableVault(directory, { stateDirectory, now });
  const { changes } = await vault.listHistory();
  assert.deepEqual(
    changes.map(({ id }) => id),
    Object.keys(logBefore).toReversed(),
  );
  assert.match((await vault.listHistory({ id: changes[0].id })).diff, /^\+- pâtisson$/m);
  for (const [id, version] of Object.entries(logBefore)) {
    await vault.apply({ type: "restore", id, overwrite: true });
    assert.equal(await versionOfText(readFiles(directory)["Log.md"]), version);
  }
  await vault.close();
});

test("a proposal of format 1 is listed and read", async () => {
  const directory = temporaryFolder(sample.original);
  const folder = temporaryFolder(JSON.parse(JSON.stringify(sample.proposals).replace("VAULT_KEY", keyOf(directory))));
  const vault = await openVault(directory);
  const proposals = (await openProposals(folder, [vault])).of(vault);
  const [{ id, ...listed }] = (await proposals.list()).proposals;
  assert.deepEqual(listed, { kind: "edit", status: "proposed", target: "Old.md", source: "The seed packet" });
  fs.writeFileSync(`${directory}/Old.md`, "leaf mould\n");
  const { status, diff } = await proposals.read(id);
  assert.deepEqual([status, diff], ["applied", sample.proposals[`${id}/change.patch`]]);
  await vault.close();
});

test("proposals of format 1 are shown whole and applied, with or without a record of what goes together", async () => {
  const { vault: files, withoutGroups, withGroups } = readSample("format-1-proposals.json");
  for (const [stored, takenWithMove] of [
    [withoutGroups, ["Beds.md", "Heap.md", "Maps/map.png", "Shed.md"]],
    [withGroups, ["Beds.md", "Heap.md"]],
  ]) {
    const directory = temporaryFolder(files);
    const folder = temporaryFolder(JSON.parse(JSON.stringify(stored).replace("VAULT_KEY", keyOf(directory))));
    const vault = await openWritableVault(directory);
    const review = await openProposalReview(folder, vault);
    const [{ id }] = (await review.list()).proposals;
    const shown = (await review.show(id)).files;
    assert.deepEqual(
      shown.map(({ action, path, diff }) => `${action} ${path}${diff === undefined ? ", binary" : ""}`),
      [
        "edit Beds.md",
        "delete Gone.md",
        "move Heap.md",
        "move Maps/map.png, binary",
        "create New.md",
        "edit Shed.md",
        "delete scan.pdf, binary",
      ],
    );
    const receipt = await review.apply(id, { paths: ["Old.md"] });
    assert.deepEqual(
      receipt.files.map(({ path }) => path),
      takenWithMove,
    );
    await review.apply(id);
    fs.rmSync(`${directory}/.trash`, { recursive: true });
    assert.deepEqual(readFiles(directory), {
      "Beds.md": "\ufeff# Beds\r\nkale ![[map.png]]\r\n[[Heap]]",
      "Heap.md": "compost",
      "Maps/map.png": files["Pics/map.png"],
      "New.md": "pâtisson\r\nleek",
      "Shed.md": "hoe\n",
    });
    assert.equal(fs.existsSync(`${directory}/Pics`), false);
    await vault.close();
  }
});
