import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { openProposalReview, openProposals, openVault, openWritableVault } from "../../node/index.ts";
import { failure, pathsBelow, readFiles, temporaryFolder, writeFiles } from "../../testing/fixtures.ts";
import { lacks } from "../../testing/lacks.ts";
import { move, readTree, swap, trash, versionOfText, write } from "../../testing/writing.ts";

const linking = (path, destination, rest) => move(path, destination, { updateLinks: true, ...rest });

/** A vault with one proposal. `options` hold only for the person who reviews it. */
async function staged(t, files, operations, options = {}) {
  const [directory, folder] = [temporaryFolder(files), temporaryFolder()];
  const reader = await openVault(directory, { ifMatch: "overwrite" });
  const proposals = (await openProposals(folder, [reader])).of(reader);
  const { id } = await proposals.propose({ kind: "batch", operations, source: "a test" });
  const vault = await openWritableVault(directory, { stateDirectory: temporaryFolder(), ...options });
  t.after(() => Promise.all([reader.close(), vault.close()]));
  const review = await openProposalReview(folder, vault);
  const manifestFile = `${folder}/${id}/manifest.json`;
  return {
    ...{ id, directory, folder, reader, vault, review },
    states: async () => Object.fromEntries((await review.show(id)).files.map(({ path, state }) => [path, state])),
    listed: async () => (await proposals.list()).proposals[0],
    tree: () => readTree(directory, { withTrash: false }),
    editManifest: (edit) =>
      fs.writeFileSync(manifestFile, JSON.stringify(edit(JSON.parse(fs.readFileSync(manifestFile, "utf8"))))),
  };
}

const withoutGroups = ({ together, removedFolders, ...manifest }) => manifest;

test("a proposal is applied file by file, is not stale meanwhile, and is pending again after an undo", async (t) => {
  const v = await staged(t, { "A.md": "one\n" }, [swap("A.md", "one", "two"), write("B.md", "b")]);
  const ifMatch = (await v.review.show(v.id)).version;
  const { changeId } = await v.review.apply(v.id, { paths: ["A.md"], ifMatch });
  assert.deepEqual(readFiles(v.directory), { "A.md": "two\n" });
  const { status, counts } = await v.listed();
  assert.deepEqual([status, counts], ["proposed", { pending: 1, applied: 1, discarded: 0, drifted: 0 }]);
  assert.equal((await v.review.apply(v.id, { ifMatch })).changed, 1);
  assert.equal((await v.listed()).status, "applied");
  assert.equal((await v.review.apply(v.id)).changed, 0);
  assert.deepEqual((await v.review.list({ open: true })).proposals, []);
  await v.vault.apply({ type: "restore", id: changeId });
  assert.deepEqual(await v.states(), { "A.md": "pending", "B.md": "applied" });
  assert.equal((await v.review.list({ open: true })).total, 1);
});

test("a file that is edited after it was applied does not hold up the rest", async (t) => {
  const v = await staged(t, {}, [write("A.md", "a"), write("B.md", "b")]);
  await v.review.apply(v.id, { paths: ["A.md"] });
  writeFiles(v.directory, { "A.md": "mine" });
  assert.equal((await v.listed()).status, "proposed");
  await failure("vault_mutation.version_conflict", v.review.apply(v.id, { paths: ["A.md"] }));
  await v.review.apply(v.id);
  assert.deepEqual(readFiles(v.directory), { "A.md": "mine", "B.md": "b" });
  const { status, files } = await v.review.show(v.id);
  assert.deepEqual([status, files[0].remark], ["applied", "It was applied, and has changed again since."]);
  assert.equal((await v.listed()).status, "stale");
});

test("drift of every kind is refused, naming each note, and the other files can still be applied", async (t) => {
  const files = { "A.md": "a", "B.md": "b", "C.md": "c", "M.md": "m" };
  const operations = [
    swap("A.md", "a", "x"),
    trash("B.md"),
    swap("C.md", "c", "x"),
    write("D.md", "d"),
    move("M.md", "N.md"),
  ];
  const v = await staged(t, files, operations);
  writeFiles(v.directory, { "A.md": "mine", "B.md": "mine", "D.md": "mine" });
  fs.rmSync(`${v.directory}/M.md`);
  const before = v.tree();
  const { message, details } = await failure("vault_mutation.version_conflict", v.review.apply(v.id));
  assert.deepEqual([details.paths, v.tree()], [["A.md", "B.md", "D.md", "M.md"], before]);
  assert.match(message, /"A.md" has changed.*"B.md" has changed.*"D.md" has been created.*"M.md" has been moved/);
  assert.match((await v.review.show(v.id)).files[0].diff, /^-a\n\\.*\n\+x\n/m);
  await v.review.discard(v.id, { paths: details.paths });
  assert.equal((await v.listed()).status, "proposed");
  assert.deepEqual(
    (await v.review.apply(v.id)).files.map(({ path }) => path),
    ["C.md"],
  );
  assert.equal((await v.listed()).status, "discarded");
});

test("a move or a renamed heading goes with its link repairs, and with nothing else", async (t) => {
  const files = { "A.md": "a", "S.md": "[[A]]", "H.md": "# Old\n", "T.md": "[[H#Old]]", "U.md": "u" };
  const rename = {
    type: "patch",
    path: "H.md",
    targetType: "heading",
    target: ["Old"],
    operation: "replace",
    scope: "marker",
    content: "New",
    updateLinks: true,
  };
  const v = await staged(t, files, [linking("A.md", "B.md"), linking("B.md", "C.md"), rename, swap("U.md", "u", "v")]);
  const groups = (await v.review.show(v.id)).files.map(({ path, group }) => `${path} ${group}`);
  assert.deepEqual(groups, ["C.md 0", "H.md 1", "S.md 0", "T.md 1", "U.md 2"]);
  assert.deepEqual(await v.review.discard(v.id, { paths: ["T.md"] }), { paths: ["H.md", "T.md"] });
  await v.review.apply(v.id, { paths: ["S.md"] });
  const { "A.md": moved, ...others } = files;
  assert.deepEqual(readFiles(v.directory), { ...others, "C.md": moved, "S.md": "[[C]]" });
  await failure("input.invalid", v.review.apply(v.id, { paths: ["H.md"] }));
  await failure("input.invalid", v.review.discard(v.id, { paths: ["A.md"] }));
  for (const paths of [[], [""], ["None.md"]]) await failure("input.invalid", v.review.apply(v.id, { paths }));
});

test("a move waits for a link repair that has drifted, and warns of a link that was written since", async (t) => {
  const v = await staged(t, { "A.md": "a", "S.md": "[[A]]" }, [linking("A.md", "B.md")]);
  writeFiles(v.directory, { "S.md": "[[A]] more" });
  await failure("vault_mutation.version_conflict", v.review.apply(v.id, { paths: ["B.md"] }));
  writeFiles(v.directory, { "S.md": "[[A]]", "Later.md": "[[A]]" });
  assert.match((await v.review.apply(v.id)).warnings[0].message, /"A.md" breaks 1 link, in "Later.md"/);
});

test("after an undo, a move waits for a link repair that has been edited since", async (t) => {
  const v = await staged(t, { "A.md": "a", "S.md": "[[A]]" }, [linking("A.md", "B.md")]);
  await v.vault.apply({ type: "restore", id: (await v.review.apply(v.id)).changeId });
  writeFiles(v.directory, { "S.md": "[[A]] more" });
  assert.deepEqual(await v.states(), { "B.md": "pending", "S.md": "drifted" });
  await failure("vault_mutation.version_conflict", v.review.apply(v.id));
});

test("text that a step takes from one note to another is not applied by half, but an edit of many notes may be", async (t) => {
  const files = {
    "A.md": "- [ ] Sow\n",
    "B.md": "# Later\n",
    "C.md": "# Part\nc\n",
    "T/1.md": "#old",
    "T/2.md": "#old",
  };
  const v = await staged(t, files, [
    { type: "updateTask", path: "A.md", line: 1, text: "Sow", moveTo: { path: "B.md", heading: ["Later"] } },
    { type: "extract", path: "C.md", ifMatch: await versionOfText(files["C.md"]), target: "Part", destination: "D.md" },
    { type: "editTags", rename: { from: "old", to: "new" } },
    write("New/1.md", "1"),
    write("New/2.md", "2"),
  ]);
  const groups = Map.groupBy((await v.review.show(v.id)).files, ({ group }) => group);
  assert.deepEqual(
    [...groups.values()].map((group) => group.map(({ path }) => path).join(" ")),
    ["A.md B.md", "C.md D.md", "New/1.md", "New/2.md", "T/1.md", "T/2.md"],
  );
});

const PICTURE = Buffer.from([0x89, 0x50, 0, 0xff, 13, 10]);
const BATCHES = {
  "odd text": [
    { "A.md": "\ufeffa\r\nb\r\n", "B.md": "x\ry", "E.md": "", "C.md": "-- a\n\\ b\n@@ c\ndiff --git d" },
    [
      swap("A.md", "b", "é"),
      swap("B.md", "y", "z"),
      { type: "append", path: "E.md", content: "e" },
      trash("C.md"),
      write("N.md", ""),
    ],
  ],
  "binary files": [
    {
      "a.png": PICTURE,
      "b.png": Buffer.from([0]),
      "c.png": PICTURE,
      "S.md": "![[a.png]]",
      "big.mp4": Buffer.alloc(5 << 20),
    },
    [linking("a.png", "b.png", { allowOverwrite: true }), trash("c.png"), move("big.mp4", "v/big.mp4")],
  ],
  "a swap": [{ "A.md": "a", "B.md": "b" }, [move("A.md", "T.md"), move("B.md", "A.md"), move("T.md", "B.md")]],
  "a twin that is overwritten": [{ "A.md": "a", "B.md": "a" }, [move("A.md", "B.md", { allowOverwrite: true })]],
  "a folder": [{ "d/e/A.md": "[b](../../B.md)", "B.md": "[[d/e/A]]" }, [linking("d", "x/y")]],
  "a change of case": [{ "d/a.md": "a", "n.md": "n" }, [move("d", "D"), move("n.md", "N.md")]],
  "a file that becomes a folder": [{ x: "x" }, [trash("x"), write("x/A.md", "a")]],
  "a folder that becomes a file": [{ "x/A.md": "a" }, [move("x", "y"), write("x", "x")]],
};

for (const [name, [files, operations]] of Object.entries(BATCHES)) {
  test(`applying ${name} gives what the batch gives, with or without stored groups, and can be undone`, async (t) => {
    const direct = temporaryFolder(files);
    const writer = await openWritableVault(direct, { ifMatch: "overwrite" });
    await writer.apply({ type: "batch", operations });
    await writer.close();
    for (const edit of [(manifest) => manifest, withoutGroups]) {
      const v = await staged(t, files, operations);
      v.editManifest(edit);
      const diffs = async () => (await v.review.show(v.id)).files.map(({ path, diff }) => [path, diff]);
      const [before, shown] = [v.tree(), await diffs()];
      for (const [path, diff] of shown) assert.equal(diff === undefined, /png|mp4/.test(path), path);
      const { changeId } = await v.review.apply(v.id);
      assert.deepEqual(v.tree(), readTree(direct, { withTrash: false }));
      assert.deepEqual([(await v.listed()).status, await diffs()], ["applied", shown]);
      await v.vault.apply({ type: "restore", id: changeId });
      assert.deepEqual([(await v.listed()).status, v.tree()], ["proposed", before]);
    }
  });
}

test("a folder stays when its last note moves out or goes to the trash", async (t) => {
  const v = await staged(t, { "In/A.md": "a", "Old/B.md": "b" }, [move("In/A.md", "A.md"), trash("Old/B.md")]);
  await v.review.apply(v.id, { paths: ["In", "Old/"] });
  assert.deepEqual(Object.keys(v.tree()), ["A.md", "In", "Old"]);
  assert.match(pathsBelow(`${v.directory}/.trash`).at(-1), /B\.md$/);
});

test("the reviewer's rules hold, whatever the proposal was staged under", async (t) => {
  const operations = [write("Open.md", "o"), write("Kept/A.md", "long")];
  const locked = await staged(t, {}, operations, { lock: ["kept"] });
  assert.match((await locked.review.show(locked.id)).files[0].remark, /locked/);
  await failure("vault_path.locked", locked.review.apply(locked.id));
  await locked.review.apply(locked.id, { paths: ["Open.md"] });
  assert.deepEqual(readFiles(locked.directory), { "Open.md": "o" });
  const hidden = await staged(t, {}, operations, { hide: ["Kept"] });
  await failure("proposal.not_found", hidden.review.apply(hidden.id, { paths: ["Open.md"] }));
  const small = await staged(t, {}, operations, { maxWriteBytes: 2 });
  await failure("vault_mutation.too_large", small.review.apply(small.id));
  const reading = await openProposalReview(small.folder, small.reader);
  await failure("vault_mutation.permission_denied", reading.apply(small.id));
});

test("a stored proposal that was tampered with is refused, or shown as it would be applied", async (t) => {
  const v = await staged(t, { "A.md": "a\n" }, [swap("A.md", "a", "b")]);
  writeFiles(`${v.folder}/${v.id}`, { "change.patch": "diff --git a/A.md b/A.md\n@@ -1 +1 @@\n-c\n+d\n" });
  assert.equal((await v.review.show(v.id)).files[0].diff, "@@ -1,1 +1,1 @@\n-a\n+b\n");
  writeFiles(`${v.folder}/${v.id}`, { "preview/A.md": "other" });
  assert.match((await v.review.show(v.id)).files[0].remark, /altered/);
  await failure("proposal.unavailable", v.review.apply(v.id));

  const version = await versionOfText("other");
  const ifMatch = (await v.review.show(v.id)).version;
  v.editManifest((manifest) => ({ ...manifest, files: [{ ...manifest.files[0], version }] }));
  await failure("vault_mutation.version_conflict", v.review.apply(v.id, { ifMatch }));
  const creating = (...paths) => paths.map((to) => ({ to, version }));
  const paths = ["../A.md", "/A.md", ".obsidian/app.json", "", "B.md/"];
  for (const files of [...paths.map((path) => creating(path)), creating("B.md", "B.md"), [{}], [{ to: 1 }]]) {
    v.editManifest((manifest) => ({ ...manifest, files }));
    await failure("proposal.not_found", v.review.apply(v.id));
  }
  v.editManifest((manifest) => ({ ...manifest, files: [{ from: "A.md" }], rationale: {}, time: 5 }));
  assert.deepEqual(Object.keys(await v.review.show(v.id)), [
    "id",
    "status",
    "target",
    "source",
    "counts",
    "version",
    "files",
  ]);
  await failure("vault_mutation.version_conflict", v.review.apply(v.id));
  assert.deepEqual(readFiles(v.directory), { "A.md": "a\n" });
});

test("a folder that has become a symlink is not written through", { skip: lacks.symlinks }, async (t) => {
  const [v, outside] = [await staged(t, {}, [write("d/A.md", "a")]), temporaryFolder()];
  fs.symlinkSync(outside, `${v.directory}/d`);
  assert.match((await failure("vault_mutation.version_conflict", v.review.apply(v.id))).message, /symlink/);
  assert.deepEqual(pathsBelow(outside), []);
});

test("two reviewers who apply at once make one change", async (t) => {
  const v = await staged(t, {}, [write("A.md", "a")]);
  const receipts = await Promise.all([v.review.apply(v.id), v.review.apply(v.id)]);
  assert.deepEqual(
    receipts.map(({ changed }) => changed),
    [1, 0],
  );
});
