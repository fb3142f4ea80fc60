import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { failure, readFiles, temporaryFolder, writeFiles } from "../../testing/fixtures.ts";
import { lacks } from "../../testing/lacks.ts";
import { batch, move, swap, trash, write } from "../../testing/writing.ts";
import { FilesystemReader } from "../fs/filesystem-reader.ts";
import { VaultRoot } from "../fs/vault-root.ts";
import { openWritableVault } from "../index.ts";
import { foldNamesIn } from "../testing/other-disks.ts";

const FOLDING_DISK = foldNamesIn(temporaryFolder());

async function onFoldingDisk(t, files, options) {
  const directory = writeFiles(fs.mkdtempSync(`${FOLDING_DISK}/v`), files);
  const vault = await openWritableVault(directory, { stateDirectory: temporaryFolder(), ...options });
  t.after(() => vault.close());
  return { vault, directory, files: () => readFiles(directory) };
}

const ALIASES = {
  ΛΟΓΟΣ: ["λογοσ", "λογος"],
  Secrets: ["SECRETS", "ſecrets", "Secrets.", "Secrets ", "Secrets::$INDEX_ALLOCATION"],
  "Private notes": ["PRIVAT~1"],
  Straße: ["STRASSE"],
  Café: ["CAFE\u0301"],
};
const FOLDERS = Object.fromEntries(Object.keys(ALIASES).map((folder) => [`${folder}/Note.md`, "0"]));
const PAIRS = Object.entries(ALIASES).flatMap(([folder, aliases]) => aliases.map((alias) => [folder, alias]));

test("a read or an edit through another spelling is about the listed name, and renames nothing", async (t) => {
  const { vault, files } = await onFoldingDisk(t, FOLDERS);
  for (const [folder, alias] of PAIRS) {
    const { path, content } = await vault.read({ path: `${alias}/NOTE.md` });
    assert.equal(path, `${folder}/Note.md`);
    assert.equal((await vault.apply(swap(`${alias}/note.md`, content, `${Number(content) + 1}`))).path, path);
  }
  const counts = Object.entries(ALIASES).map(([folder, { length }]) => [`${folder}/Note.md`, `${length}`]);
  assert.deepEqual(files(), Object.fromEntries(counts));
});

test("no spelling reaches a hidden folder or changes a locked one, whichever spelling the rule has", async (t) => {
  for (const [folder, alias] of PAIRS) {
    for (const [rule, given] of [
      [folder, alias],
      [alias, folder],
    ]) {
      const files = { [`${folder}/Note.md`]: "seed", "Open.md": "" };
      const hidden = await onFoldingDisk(t, files, { hide: [rule] });
      await failure("vault_path.protected", hidden.vault.read({ path: `${given}/Note.md` }));
      await failure("vault_path.protected", hidden.vault.read({ path: `${given}/None.md` }));
      await failure("vault_path.protected", hidden.vault.apply(write(`${given}/New.md`, "")));
      assert.deepEqual((await hidden.vault.searchText({ query: "seed" })).results, []);
      const locked = await onFoldingDisk(t, files, { lock: [rule] });
      for (const operation of [
        swap(`${given}/Note.md`, "seed", "x"),
        write(`${given}/New.md`, ""),
        trash(`${given}/Note.md`),
        move("Open.md", `${given}/Open.md`),
        move(given, "Elsewhere"),
      ]) {
        await failure("vault_path.locked", locked.vault.apply(operation));
      }
      assert.deepEqual([hidden.files(), locked.files()], [files, files]);
    }
  }
});

test("an allowed path holds whichever spelling its rule has, and a caller may use another case", async (t) => {
  for (const [folder, alias] of PAIRS) {
    const files = { [`${folder}/Note.md`]: "seed", "Other/Note.md": "seed" };
    const shown = await onFoldingDisk(t, files, { show: [alias] });
    assert.deepEqual((await shown.vault.list({})).files, [`${folder}/`]);
    assert.equal((await shown.vault.read({ path: `${folder.toLowerCase()}/NOTE.md` })).path, `${folder}/Note.md`);
    await failure("vault_path.protected", shown.vault.read({ path: "OTHER/Note.md" }));
    const writing = await onFoldingDisk(t, files, { writable: [alias] });
    assert.equal((await writing.vault.apply(write(`${folder.toLowerCase()}/New.md`, ""))).path, `${folder}/New.md`);
    await failure("vault_path.locked", writing.vault.apply(trash("OTHER/Note.md")));
    await failure("vault_path.locked", writing.vault.apply(move(folder, folder.toLowerCase())));
  }
});

test("a short name opens no dot-folder, and a folder does not move away with a hidden one in it", async (t) => {
  const { vault } = await onFoldingDisk(t, { ".obsidian/app.json": "{}", "A/ΛΟΓΟΣ/S.md": "" }, { hide: ["a/λογοσ"] });
  await failure("vault_path.protected", vault.read({ path: "OBSIDI~1/app.json" }));
  await failure("vault_path.protected", vault.apply(move("a", "B")));
});

test("a move through other spellings keeps its links, and lands in the listed folder", async (t) => {
  const { vault, files } = await onFoldingDisk(t, { "Plants/Tomato.md": "", "S.md": "[[Tomato]]" });
  const moved = await vault.apply(move("plants/tomato.md", "PLANTS/Plum.md", { updateLinks: true }));
  assert.deepEqual([moved.oldPath, moved.newPath], ["Plants/Tomato.md", "Plants/Plum.md"]);
  assert.deepEqual(files(), { "Plants/Plum.md": "", "S.md": "[[Plum]]" });
});

test("a file or folder can be renamed to another spelling of its name, and that can be undone", async (t) => {
  const before = { "Beds/Leek.md": "leek", "ΛΟΓΟΣ.md": "word" };
  for (const [from, to, after] of [
    ["beds/leek.md", "BEDS/LEEK.md", { "Beds/LEEK.md": "leek", "ΛΟΓΟΣ.md": "word" }],
    ["Beds", "beds", { "beds/Leek.md": "leek", "ΛΟΓΟΣ.md": "word" }],
    ["ΛΟΓΟΣ.md", "λογος.md", { "Beds/Leek.md": "leek", "λογος.md": "word" }],
  ]) {
    const { vault, files } = await onFoldingDisk(t, before);
    const { changeId } = await vault.apply(move(from, to));
    assert.deepEqual(files(), after);
    await vault.apply({ type: "restore", id: changeId });
    assert.deepEqual(files(), before);
  }
});

test("a note's history is listed and restored through another spelling", async (t) => {
  const { vault, files } = await onFoldingDisk(t, { "Beds/Leek.md": "old" });
  const { changeId } = await vault.apply(swap("Beds/Leek.md", "old", "new"));
  assert.equal((await vault.listHistory({ path: "beds/leek.md" })).total, 1);
  await vault.apply({ type: "restore", id: changeId, path: "BEDS" });
  assert.deepEqual(files(), { "Beds/Leek.md": "old" });
});

test("the steps of a batch see one file under all its spellings, and none once it has moved", async (t) => {
  const { vault, files } = await onFoldingDisk(t, { "Beds/A.md": "1" });
  await failure("vault_read.not_found", vault.apply(batch(move("Beds/A.md", "B.md"), swap("beds/a.md", "1", "2"))));
  await vault.apply(
    batch(
      swap("beds/a.md", "1", "2"),
      swap("BEDS/A.MD", "2", "3"),
      move("Beds/A.md", "B.md"),
      write("beds/a.md", "new"),
    ),
  );
  assert.deepEqual(files(), { "B.md": "3", "Beds/a.md": "new" });
});

test("a rename by another program that changes only case leaves one note", async (t) => {
  const { vault, directory } = await onFoldingDisk(t, { "Leek.md": "seed" });
  const found = async () => (await vault.searchText({ query: "seed" })).results.map(({ path }) => path);
  assert.deepEqual(await found(), ["Leek.md"]);
  fs.renameSync(`${directory}/Leek.md`, `${directory}/leek.md`);
  assert.deepEqual(await found(), ["leek.md"]);
});

test("on a disk that heeds spelling, a path costs no more system calls than its stat", {
  skip: lacks.twinNames,
}, async (t) => {
  const path = "Notes/2030/Заметки/Café.md";
  const store = new FilesystemReader(new VaultRoot(temporaryFolder({ [path]: "" })));
  await store.openLocator()(path);
  const mocks = ["lstatSync", "readdirSync", "existsSync"].map((name) => t.mock.method(fs, name).mock);
  assert.equal((await store.openLocator()(path)).path, path);
  assert.deepEqual(
    mocks.map((mock) => mock.callCount()),
    [path.split("/").length + 1, 0, 0],
  );
});
