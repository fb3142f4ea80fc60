import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { openWritableVault } from "@vault/core/node";
import { lacks } from "../../../core/src/testing/lacks.ts";
import { createVaultServer } from "../index.ts";
import { connect, connectClient, temporaryFolder } from "../testing/connect.ts";

const pathsIn = (list) => list.map(({ path }) => path);

test("a symlink, a package folder and a name that is not UTF-8 are named wherever they could change an answer", {
  skip: lacks.symlinks || lacks.byteNames,
}, async (t) => {
  const v = await connect(t, { "T.md": "word", "pic.png": "", "node_modules/N.md": "[[T]]", "in/A.md": "[[Gone]]" });
  const team = temporaryFolder({ "S.md": "[[T]] ![[pic.png]]" });
  await v.call("search_text", { query: "word" });
  fs.symlinkSync(team, `${v.directory}/Team`);
  fs.symlinkSync(team, `${v.directory}/.unseen`);
  fs.writeFileSync(Buffer.from(`${v.directory}/caf\xe9.md`, "latin1"), "[[T]]");
  const omitted = ["Team", "caf\uFFFD.md", "node_modules"];
  for (const [tool, args] of Object.entries({
    search_text: { query: "word" },
    search_query: { query: { var: "path" }, strict: true },
    tag_list: { strict: true },
    vault_list: { recursive: true },
    link_graph: { path: "T.md" },
    reference_query: { target: { path: "T.md" } },
    vault_audit: {},
  })) {
    const { scan } = await v.call(tool, args);
    assert.deepEqual([scan.incomplete, pathsIn(scan.problems)], [true, omitted], tool);
  }
  assert.deepEqual(pathsIn((await v.call("vault_list")).scan.problems), omitted.slice(0, 2));
  assert.equal((await v.call("search_text", { query: "word", directory: "in" })).scan, undefined);

  const audit = await v.call("vault_audit");
  assert.equal(audit.counts.unused_attachments, undefined);
  assert.match(audit.scan.note, /unused_attachments was not checked/);
  for (const check of ["broken_links", "orphans"]) {
    assert.match(audit.findings.find((finding) => finding.check === check).detail, /"Team"/);
  }
  assert.equal((await v.call("history_snapshot", { paths: [""] })).warnings.length, 3);
  assert.deepEqual(pathsIn((await v.call("vault_move", { path: "T.md", destination: "U.md" })).notUpdated), omitted);
});

test("node_modules does not hold up the audit of attachments", async (t) => {
  const v = await connect(t, { "pic.png": "", "Scripts/node_modules/x/README.md": "" });
  const { findings } = await v.call("vault_audit", { checks: ["unused_attachments"] });
  assert.deepEqual(pathsIn(findings), ["pic.png"]);
});

test("a hidden symlink is not named, and does not hold up the audit", { skip: lacks.symlinks }, async (t) => {
  const v = await connect(t, { "pic.png": "" }, { open: { hide: ["Team"] } });
  fs.symlinkSync(temporaryFolder(), `${v.directory}/Team`);
  const { counts, scan } = await v.call("vault_audit");
  assert.deepEqual([counts.unused_attachments, scan, (await v.call("vault_list")).scan], [1, undefined, undefined]);
});

test("a folder that is named like a bundle is skipped only along with evicted files, and then named", async (t) => {
  for (const skipEvicted of [false, true]) {
    const v = await connect(t, { "bakery.app/B.md": "[[T]]", "T.md": "t" }, { open: { skipEvicted } });
    const { linksUpdated, notUpdated } = await v.call("vault_move", { path: "T.md", destination: "U.md" });
    assert.deepEqual([linksUpdated, pathsIn(notUpdated)], skipEvicted ? [0, ["bakery.app"]] : [1, []]);
  }
});

test("a name with a backslash, and a folder named ~ or C:, work if they exist, and cannot be made", {
  skip: lacks.oddNames,
}, async (t) => {
  const names = ["a\\b.md", "~/N.md", "C:/N.md", "d\\e/N.md"];
  const v = await connect(t, { ...Object.fromEntries(names.map((name) => [name, "old [[T]]"])), "T.md": "" });
  await v.call("vault_move", { path: "T.md", destination: "U.md" });
  for (const path of names) {
    await v.call("vault_replace_text", { path, replacements: [{ find: "old", replace: "new" }] });
    const { changeId } = await v.call("vault_delete", { path });
    await v.call("history_restore", { id: changeId, path });
    assert.equal((await v.call("vault_read", { path })).content, "new [[U]]");
  }
  await v.call("vault_write", { path: "~/New.md", content: "n" });
  await v.call("vault_move", { path: "~", destination: "Home" });
  for (const path of ["x\\y.md", "~/N.md", "D:/N.md", "d\\e/f\\g.md"]) {
    await v.refuses("vault_path.invalid", "vault_write", { path, content: "" });
  }
});

test("what one vault hides or locks is hidden or locked through every vault that reaches it", async (t) => {
  const files = ["Private/S.md", "Keep/K.md", "Work/HR/H.md", "Work/Own/O.md", "Work/Fixed/F.md", "Work/W.md"];
  const directory = temporaryFolder(Object.fromEntries(files.map((path) => [path, "word"])));
  const open = (folder, rules) => openWritableVault(`${directory}/${folder}`, { ifMatch: "overwrite", ...rules });
  const vaults = {
    outer: await open("", { hide: ["private", "Work/HR"], lock: ["Keep"] }),
    twin: await open(""),
    private: await open("Private"),
    keep: await open("Keep"),
    work: await open("Work", { hide: ["Own"], lock: ["Fixed"] }),
  };
  t.after(() => Promise.all(Object.values(vaults).map((vault) => vault.close())));
  assert.equal((await vaults.twin.searchText({ query: "word" })).total, 6);
  const v = await connectClient(createVaultServer({ vaults, mode: "full" }));
  assert.deepEqual((await v.call("vault_info")).vaults, ["outer", "twin", "keep", "work"]);
  const found = async (vault) => (await v.call("search_text", { query: "word", vault })).total;
  assert.deepEqual([await found("outer"), await found("twin"), await found("keep"), await found("work")], [3, 3, 1, 2]);
  for (const [vault, path, code] of [
    ["work", "HR/H.md", "protected"],
    ["twin", "Work/Own/O.md", "protected"],
    ["keep", "K.md", "locked"],
    ["outer", "Work/Fixed/F.md", "locked"],
  ]) {
    await v.refuses(`vault_path.${code}`, "vault_append", { vault, path, content: "x" });
  }
  assert.throws(() => createVaultServer({ vaults, mode: "full", defaultVault: "private" }), /lies in a hidden folder/);
});

test("what one vault shows or lets change bounds every vault that reaches it", async (t) => {
  const files = ["Private/S.md", "Work/W.md", "Work/Team/Open/O.md", "Work/Team/Open/In/I.md", "Work/Team/HR/H.md"];
  const directory = temporaryFolder(Object.fromEntries(files.map((path) => [path, "word"])));
  const open = (folder, rules) => openWritableVault(`${directory}/${folder}`, { ifMatch: "overwrite", ...rules });
  const vaults = {
    outer: await open("", { show: ["Work"] }),
    twin: await open(""),
    private: await open("Private"),
    team: await open("Work/Team", { show: ["Open"], writable: ["Open/In"] }),
    open: await open("Work/Team/Open"),
    hr: await open("Work/Team/HR"),
  };
  t.after(() => Promise.all(Object.values(vaults).map((vault) => vault.close())));
  assert.equal((await vaults.twin.searchText({ query: "word" })).total, 5);
  const v = await connectClient(createVaultServer({ vaults, mode: "full" }));
  const found = {};
  for (const vault of (await v.call("vault_info")).vaults) {
    found[vault] = (await v.call("search_text", { query: "word", vault })).total;
  }
  assert.deepEqual(found, { outer: 3, twin: 3, team: 2, open: 2 });
  await v.refuses("vault_path.protected", "vault_read", { vault: "twin", path: "Work/Team/HR/H.md" });
  await v.refuses("vault_path.locked", "vault_append", { vault: "outer", path: "Work/Team/Open/O.md", content: "x" });
  await v.refuses("vault_path.locked", "vault_append", { vault: "open", path: "O.md", content: "x" });
  await v.refuses("vault_path.locked", "vault_move", { vault: "outer", path: "Work/Team", destination: "Work/T" });
  await v.refuses("vault_path.protected", "vault_move", { vault: "outer", path: "Work", destination: "Job" });
  await v.call("vault_append", { vault: "open", path: "In/I.md", content: "x" });
  await v.call("vault_append", { vault: "twin", path: "Work/W.md", content: "x" });
});

test("a folder does not move away with a vault in it that shows only a part", async (t) => {
  const directory = temporaryFolder({ "A/Inner/Open.md": "", "A/Inner/S.md": "" });
  const vaults = {
    outer: await openWritableVault(directory),
    inner: await openWritableVault(`${directory}/A/Inner`, { show: ["Open.md"] }),
  };
  t.after(() => Promise.all(Object.values(vaults).map((vault) => vault.close())));
  const v = await connectClient(createVaultServer({ vaults, mode: "full" }));
  await v.refuses("vault_path.protected", "vault_move", { path: "A", destination: "B" });
});
