import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { buildCache, openVault, openWritableVault } from "@vault/core/node";
import { lacks } from "../../../core/src/testing/lacks.ts";
import { connect, temporaryFolder } from "../testing/connect.ts";

const under = (t, rules, files) => connect(t, files, { open: { ifMatch: "overwrite", ...rules } });
const listed = async (v, path = "") => (await v.call("vault_list", { path, recursive: true })).files;
const writeFiles = (directory, files) => fs.cpSync(temporaryFolder(files), directory, { recursive: true });
const readFiles = (directory) =>
  Object.fromEntries(
    fs
      .readdirSync(directory, { recursive: true })
      .filter((name) => fs.statSync(`${directory}/${name}`).isFile())
      .map((name) => [name.replaceAll("\\", "/"), fs.readFileSync(`${directory}/${name}`, "utf8")]),
  );
const pathsIn = (list) => list.map(({ path }) => path);

test("the folders above a shown one can be listed, show nothing else, and cannot be changed", async (t) => {
  const files = {
    "A/B/N.md": "#open",
    "A/Secret.md": "#covert",
    "A/Other/": "",
    "Top.md": "",
    "Empty/": "",
    File: "covert",
  };
  const v = await under(t, { show: ["A/B", "Empty/Later", "File/x"] }, files);
  assert.deepEqual(await listed(v), ["A/", "A/B/", "A/B/N.md", "Empty/"]);
  assert.deepEqual(
    [(await v.call("vault_list")).files, (await v.call("vault_list", { path: "A" })).files],
    [["A/", "Empty/"], ["B/"]],
  );
  const { counts } = await v.call("vault_info");
  assert.deepEqual([counts.notes, counts.attachments, counts.folders, counts.tags], [1, 0, 3, 1]);
  for (const path of ["A/Secret.md", "A/None.md", "File"])
    await v.refuses("vault_path.protected", "vault_read", { path });
  assert.doesNotMatch(JSON.stringify(await v.raw("vault_read", { path: "A/B/Secrt.md" })), /Secret/);
  await v.refuses("vault_path.locked", "vault_delete", { path: "Empty" });
  await v.refuses("vault_path.locked", "vault_move", { path: "A", destination: "Empty/Later" });
  await v.refuses("vault_path.protected", "vault_move", { path: "A/B/N.md", destination: "A/" });
  assert.equal((await v.call("history_snapshot", { paths: [""] })).changed, 1);
  writeFiles(v.directory, { "A/New.md": "", File: "changed", "Empty/Later/L.md": "" });
  assert.deepEqual(await listed(v), ["A/", "A/B/", "A/B/N.md", "Empty/", "Empty/Later/", "Empty/Later/L.md"]);
});

test("hide and lock win, and an empty list allows nothing", async (t) => {
  const files = { "W/A.md": "", "W/HR/H.md": "", "W/Old/O.md": "" };
  const v = await under(
    t,
    { show: ["W", "W/HR/H.md"], hide: ["W/HR"], writable: ["W", "W/Old/O.md"], lock: ["W/Old"] },
    files,
  );
  assert.deepEqual(await listed(v, "W"), ["A.md", "Old/", "Old/O.md"]);
  await v.refuses("vault_path.locked", "vault_delete", { path: "W/Old/O.md" });
  const blind = await under(t, { show: [] }, files);
  assert.deepEqual(await listed(blind), []);
  await blind.refuses("vault_path.protected", "vault_write", { path: "N.md", content: "" });
  await (await under(t, { writable: [] }, files)).refuses("vault_path.locked", "vault_delete", { path: "W/A.md" });
  await (await under(t, { show: [""], writable: [""] }, files)).call("vault_delete", { path: "W/A.md" });
});

test("a twin in another case is not allowed along, but a rule finds the only folder that it can mean", {
  skip: process.platform !== "linux" && "it needs a disk that tells case apart",
}, async (t) => {
  const files = { "Work/A.md": "", "work/S.md": "", "Cafe\u0301/C.md": "", "Inbox/I.md": "" };
  const v = await under(t, { show: ["Work", "Caf\u00e9", "INBOX"] }, files);
  assert.deepEqual((await v.call("vault_list")).files, ["Cafe\u0301/", "Inbox/", "Work/"]);
  for (const path of ["work/S.md", "work/None.md"]) await v.refuses("vault_path.protected", "vault_read", { path });
  await v.refuses("vault_path.protected", "vault_move", { path: "Inbox", destination: "inbox" });
  const writing = await under(t, { writable: ["Work"] }, files);
  await writing.refuses("vault_path.locked", "vault_delete", { path: "work/S.md" });
  await writing.refuses("vault_path.locked", "vault_move", { path: "Work/A.md", destination: "work/" });
});

test("only symlinks in or on the way to the shown part are named, and none is followed", {
  skip: lacks.symlinks,
}, async (t) => {
  const v = await under(t, { show: ["W", "Way/In"] }, { "W/A.md": "word", "S/In/S.md": "word", "node_modules/": "" });
  for (const name of ["W/Link", "Way", "Elsewhere"]) fs.symlinkSync(`${v.directory}/S`, `${v.directory}/${name}`);
  const { total, scan } = await v.call("search_text", { query: "word" });
  assert.deepEqual([total, pathsIn(scan.problems)], [1, ["W/Link", "Way"]]);
  for (const path of ["W/Link/In/S.md", "Way/In/S.md"]) await v.refuses("vault_path.symlink", "vault_read", { path });
});

test("in the writable part, trash and undo work, and links from outside it are reported", async (t) => {
  const files = { "W/In/A.md": "#t", "W/In/B.md": "[[A]]", "W/R.md": "[[A]] #t", "S.md": "[[A]] #t" };
  const v = await under(t, { show: ["W", "New/Deep"], writable: ["W/In", "New/Deep"] }, files);
  const { message } = await v.refuses("vault_path.locked", "vault_write", { path: "W/N.md", content: "" });
  assert.match(message, /can be made in: "New\/Deep", "W\/In"/);
  const moved = await v.call("vault_move", { path: "W/In/A.md", destination: "New/Deep/C.md" });
  assert.deepEqual([moved.linksUpdated, pathsIn(moved.notUpdated)], [1, ["W/R.md"]]);
  const tagged = await v.call("tag_edit", { query: "tag:t", add: ["u"] });
  assert.deepEqual([tagged.changed, pathsIn(tagged.skipped)], [1, ["W/R.md"]]);
  const trashed = await v.call("vault_delete", { path: "W/In/B.md" });
  for (const { changeId } of [trashed, tagged, moved]) await v.call("history_restore", { id: changeId });
  assert.deepEqual(readFiles(v.directory), files);
});

test("settings still count, and a templates folder that is not shown stops only what needs it", async (t) => {
  const v = await under(
    t,
    { show: ["Log/2030", "Forms"] },
    {
      ".obsidian/app.json": '{"attachmentFolderPath": "./img"}',
      ".obsidian/daily-notes.json": '{"folder": "Log", "format": "YYYY/MM-DD"}',
      ".obsidian/templates.json": '{"folder": "Forms"}',
      "Log/2029/12-31.md": "",
      "Forms/Talk.md": "talk",
    },
  );
  await v.call("daily_append", { date: "2030-01-01", content: "x" });
  const { notes } = await v.call("daily_read", { date: "2029-12-30", to: "2030-01-02" });
  assert.deepEqual(pathsIn(notes), ["Log/2030/01-01.md"]);
  assert.equal((await v.call("vault_info")).locations.attachments, "./img");
  assert.equal((await v.call("template_render", { template: "Talk" })).content, "talk");
  writeFiles(v.directory, {
    ".obsidian/templates.json": '{"folder": "Covert"}',
    ".obsidian/community-plugins.json": '["templater-obsidian"]',
    ".obsidian/plugins/templater-obsidian/data.json": '{"templates_folder": "Covert"}',
    ".obsidian/daily-notes.json": '{"folder": "Log", "format": "YYYY/MM-DD", "template": "Covert/Day"}',
    "Forms/Talk.md": '<% await tp.file.exists("Log") %> <% await tp.file.exists("Log/2029") %>',
  });
  assert.deepEqual((await v.call("template_render")).templates, []);
  assert.equal((await v.call("template_render", { template: "Forms/Talk" })).content, "true false");
  assert.doesNotMatch(JSON.stringify(await v.call("vault_info")), /Covert/);
  const { message } = await v.refuses("vault_path.protected", "daily_append", { date: "2030-01-02" });
  assert.match(message, /"template" in .*have it shown/);
});

test("git, history and the cache hold nothing of what is not shown, even of a file where a folder now is", async (t) => {
  const directory = temporaryFolder({ A: "covert", "Covert.md": "covert" });
  const [stateDirectory, cacheDirectory] = [temporaryFolder(), temporaryFolder()];
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.org", ...args], { cwd: directory });
  for (const args of [
    ["init", "--quiet"],
    ["add", "."],
    ["commit", "--quiet", "--message", "covert"],
  ])
    git(...args);
  const whole = await openWritableVault(directory, { stateDirectory });
  await whole.apply({ type: "delete", path: "A" });
  const { changeId } = await whole.apply({ type: "write", path: "A/B/N.md", content: "open" });
  await whole.close();
  git("add", "A");
  const vault = await openVault(directory, { show: ["A/B"], stateDirectory, cacheDirectory });
  t.after(() => vault.close());
  const answers = [
    await vault.readGitStatus(),
    await vault.readGitLog(),
    await vault.readGitDiff({ staged: true }),
    await vault.listHistory(),
  ];
  assert.deepEqual([pathsIn(answers[0].files), answers[3].changes.map(({ id }) => id)], [["A/B/N.md"], [changeId]]);
  assert.doesNotMatch(JSON.stringify(answers), /covert/i);
  await buildCache(vault);
  const own = readFiles(cacheDirectory);
  assert.doesNotMatch(Object.values(own).join(), /covert/i);
  const other = await openVault(directory, { cacheDirectory });
  await buildCache(other).finally(() => other.close());
  const both = readFiles(cacheDirectory);
  assert.match(Object.values(both).join(), /covert/i);
  assert.doesNotMatch(
    Object.keys(own)
      .map((name) => both[name])
      .join(),
    /covert/i,
  );
});
