import assert from "node:assert/strict";
import { test } from "node:test";
import { failure } from "../../testing/fixtures.ts";
import { applyTo, memoryVault } from "../../testing/writing.ts";

const move = (files, path, destination, more = {}, options = {}) =>
  applyTo(files, { type: "move", path, destination, ...more }, options);

const everyForm = (name, url) =>
  [
    "\uFEFF---",
    `one: '[[${name}|Old Pond]]'  # kept`,
    `flow: ["![[${name}#^b|caf\\u00e9]]", "[m](${url}.md)"]`,
    "block: >-",
    `  [[${name}]]`,
    "---",
    `## [[ ${name} ]] ![[${name}.md#H|40]] %% [[${name}]] %% [![i](${url})](<${name}.md#H> 't')`,
    "",
    `> | [[${name}\\|t]] |`,
    "> |-|",
    "",
    "[r][d] `[[Old Pond]]` <!-- [[Old Pond]] --> Old Pond[^1]",
    "",
    `[^1]: [[${name}]]`,
    "",
    `[d]: ${url}.md#H "t"`,
  ].join("\r\n");

test("a rename rewrites every form of link, and no other byte", async () => {
  const { files, receipt } = await move(
    { "Old Pond.md": "[[#H]] [[Old Pond]]", "S.md": everyForm("Old Pond", "Old%20Pond") },
    "Old Pond.md",
    "Mill Race.md",
  );
  assert.deepEqual(files, { "Mill Race.md": "[[#H]] [[Mill Race]]", "S.md": everyForm("Mill Race", "Mill%20Race") });
  assert.deepEqual([receipt.oldPath, receipt.newPath, receipt.linksUpdated], ["Old Pond.md", "Mill Race.md", 13]);
});

test("a moved note is named if a relative link that leads to no visible file now points elsewhere", async () => {
  for (const [target, path, destination, isNamed] of [
    ["../Private/Key.md", "Yard/Shed/Log.md", "Log.md", true],
    ["../../../Scans/map.pdf", "Yard/Shed/Log.md", "Yard/Log.md", true],
    ["../../Private/Key.md", "Yard/Shed", "Shed", true],
    ["../Private/Key.md", "Yard/Shed/Log.md", "Yard/Barn/Diary.md", false],
    ["./Later.md", "Yard/Shed", "Shed", false],
    ["Later.md", "Yard/Shed/Log.md", "Log.md", false],
  ]) {
    const text = `[x](${target})`;
    const { files, receipt } = await move({ "Yard/Shed/Log.md": text }, path, destination);
    assert.deepEqual(Object.values(files), [text]);
    assert.deepEqual(
      receipt.notUpdated.map(({ path }) => path),
      isNamed ? Object.keys(files) : [],
      `${target} ${destination}`,
    );
  }
});

test("a canvas keeps its layout and escapes, and its file nodes their whole paths", async () => {
  const canvas = (path, link) =>
    `{ "nodes": [\n {"file":"${path}","type":"file"},\n {"type":"text","text":"\\u00e9\\/\\n[[${link}]] 🌱"} ] }`;
  const before = { "C.canvas": canvas("N.md", "N"), "N.md": "" };
  assert.equal((await move(before, "N.md", "a/")).files["C.canvas"], canvas("a/N.md", "N"));
  assert.equal((await move(before, "N.md", 'a "b".md')).files["C.canvas"], canvas('a \\"b\\".md', 'a \\"b\\"'));
});

const REWRITES = [
  ["a whole path stays whole", "[[a/N]]", "b/M.md", "[[b/M]]"],
  ["a rooted path stays rooted", "[x](/a/N.md)", "b/M.md", "[x](/b/M.md)"],
  ["a relative path stays relative", "[x](../a/N.md)", "s/t/M.md", "[x](./t/M.md)"],
  ["a bare name that still resolves is left alone", "[[n]]", "b/N.md", "[[n]]"],
  ["a bare name grows into a path when the new name is not unique", "[[N]]", "b/Twin.md", "[[b/Twin]]"],
  ["a new extension is spelled out", "[[N]]", "a/N.txt", "[[N.txt]]"],
  ["a name that ends in a bracket gets its extension", "[[N]]", "a/M [1].md", "[[M [1].md]]"],
  ["a name that starts with a bracket gets its folder", "[[N]]", "a/[1] M.md", "[[a/[1] M]]"],
  ["a name that looks like a scheme gets its folder", "[x](N.md)", "a/re:M.md", "[x](a/re:M.md)"],
  ["a destination is encoded only where it must be", "[x](N.md)", "a/é (1) 5%&.md", "[x](é%20(1)%205%25&.md)"],
  ["an unpaired parenthesis is encoded", "[x](N.md)", "a/1).md", "[x](1%29.md)"],
  ["a quote is escaped in a property", "---\nu: '[[N]]'\n---\n", "a/it's.md", "---\nu: '[[it''s]]'\n---\n"],
];

for (const [title, before, destination, after] of REWRITES) {
  test(title, async () => {
    const { files } = await move({ "a/N.md": "", "x/Twin.md": "", "s/S.md": before }, "a/N.md", destination);
    assert.equal(files["s/S.md"], after);
  });
}

test("the parts of a path that stay keep their encoding", async () => {
  const { files } = await move({ "a/é.md": "", "S.md": "[x](a/%C3%A9.md)" }, "a", "b");
  assert.equal(files["S.md"], "[x](b/%C3%A9.md)");
});

test("a bare name is rewritten in the vault's link format, and broken settings do not stop the move", async () => {
  const expected = {
    '{"newLinkFormat":"absolute"}': "[[a/M]]",
    '{"newLinkFormat":"relative"}': "[[../a/M]]",
    "{": "[[M]]",
  };
  for (const [settings, link] of Object.entries(expected)) {
    const { files } = await move(
      { ".obsidian/app.json": settings, "a/N.md": "", "s/S.md": "[[N]]" },
      "a/N.md",
      "a/M.md",
    );
    assert.equal(files["s/S.md"], link);
  }
});

test("a folder takes its inner links along, and those that leave or enter it are repaired", async () => {
  const { files } = await move(
    { "a/N.md": "![](./p.png) [o](../x/O.md)", "a/p.png": "", "x/O.md": "![[a/p.png]] [[N]]" },
    "a",
    "deep/er/",
  );
  assert.deepEqual(files, {
    "deep/er/a/N.md": "![](./p.png) [o](../../../x/O.md)",
    "deep/er/a/p.png": "",
    "x/O.md": "![[a/p.png]] [[N]]",
  });
});

test("neither a new name nor a new neighbour captures a link", async () => {
  const twins = { "a/T.md": "", "b/T.md": "", "a/S.md": "[[T]]", "X.md": "" };
  assert.equal((await move(twins, "X.md", "T.md")).files["a/S.md"], "[[a/T]]");
  assert.equal((await move(twins, "a/S.md", "b/")).files["b/S.md"], "[[a/T]]");
});

test("after an overwrite, links to either file lead to the one that is left", async () => {
  const before = { "A.md": "a", "B.md": "[[A]]", "S.md": "[[A]] [[B]]" };
  await failure("vault_mutation.destination_exists", move(before, "A.md", "B.md"));
  assert.deepEqual((await move(before, "A.md", "B.md", { allowOverwrite: true })).files, {
    "B.md": "a",
    "S.md": "[[B]] [[B]]",
  });
});

test("a name that a link cannot hold is refused, unless links are to be left alone", async () => {
  const before = { "N.md": "", "S.md": "[[N]] and `code`" };
  for (const destination of ["C#.md", "a|b.md", "a]]b.md", "no extension", "`a.md", "node_modules/N.md"]) {
    const { vault, files } = memoryVault({ ...before, "S.md": "[[N]] [[N]]` and `code`" });
    const outcome = await vault.apply({ type: "move", path: "N.md", destination }).catch((error) => error.code);
    if (outcome === "vault_mutation.unlinkable") assert.equal((await files())["N.md"], "");
    else assert.deepEqual([destination, (await vault.listLinks({ path: destination })).total], ["`a.md", 2]);
  }
  const { files } = await move(before, "N.md", "C#.md", { updateLinks: false });
  assert.deepEqual(files, { "C#.md": "", "S.md": before["S.md"] });
});

test("locked and unreadable notes are listed, and hidden ones are not seen", async () => {
  const before = {
    "N.md": "",
    "L/S.md": "[[N]]",
    "L/T.md": "",
    "H/S.md": "[[N]]",
    "Y.md": '---\na: "[[N]]"\nb: [\n---\n',
  };
  const unreadable = { "U.md": new Uint8Array([0xff]), "V.canvas": "{" };
  const { receipt, files } = await move({ ...before, ...unreadable }, "N.md", "M.md", {}, { lock: ["L"], hide: ["H"] });
  assert.deepEqual(
    receipt.notUpdated.map(({ path }) => path),
    ["L/S.md", "U.md", "V.canvas", "Y.md"],
  );
  assert.deepEqual([files["L/S.md"], files["H/S.md"], receipt.linksUpdated], ["[[N]]", "[[N]]", 0]);
});

test("a receipt stays small however many notes are left out", async () => {
  const locked = Object.fromEntries(Array.from({ length: 300 }, (_, number) => [`L/${number}.md`, "[[N]]"]));
  const { receipt } = await move({ ...locked, "N.md": "" }, "N.md", "M.md", {}, { lock: ["L"] });
  assert.equal(receipt.totalNotUpdated, 300);
  assert.ok(JSON.stringify(receipt).length < 4_096);
});

test("each move of a batch sees the links that the earlier ones wrote", async () => {
  const swaps = [
    ["A.md", "T.md"],
    ["B.md", "A.md"],
    ["T.md", "B.md"],
  ];
  const operations = swaps.map(([path, destination]) => ({ type: "move", path, destination }));
  const { files } = await applyTo({ "A.md": "a", "B.md": "b", "S.md": "[[A]] [[B]]" }, { type: "batch", operations });
  assert.deepEqual(files, { "A.md": "b", "B.md": "a", "S.md": "[[B]] [[A]]" });
});

test("a previewed move leaves no mark on later answers", async () => {
  const { vault } = memoryVault({ "A.md": "", "S.md": "[[A]]" });
  await vault.preview({ type: "move", path: "A.md", destination: "B.md" });
  assert.deepEqual(
    (await vault.listLinks({ path: "A.md" })).edges.map(({ link }) => link),
    ["A"],
  );
});

test("a stale version stops a move or a delete", async () => {
  const ifMatch = `sha256:${"0".repeat(64)}`;
  await failure("vault_mutation.version_conflict", move({ "A.md": "" }, "A.md", "B.md", { ifMatch }));
  await failure("vault_mutation.version_conflict", applyTo({ "A.md": "" }, { type: "delete", path: "A.md", ifMatch }));
});

test("a delete warns of the links that it leaves dangling or hands to a namesake", async () => {
  const before = { "a/N.md": "[[N]]", "far/N.md": "", "S.md": "[[a/N]] ![[a/N#H]]", "T.md": "[[N]]" };
  const { receipt, files } = await applyTo(before, { type: "delete", path: "a/N.md" });
  assert.deepEqual(receipt.warnings, [
    { code: "dangling_links", message: 'Deleting "a/N.md" leaves dangling 2 links, in "S.md".' },
    {
      code: "redirected_links",
      message: 'With "a/N.md" deleted, another file of that name takes over 1 link, in "T.md".',
    },
  ]);
  assert.deepEqual([receipt.permanent, files[receipt.trashPath], files["S.md"]], [false, "[[N]]", before["S.md"]]);
});

test("a permanent delete leaves nothing, and a folder is refused", async () => {
  const { receipt, files } = await applyTo({ "N.md": "" }, { type: "delete", path: "N.md", permanent: true });
  assert.deepEqual([files, receipt.permanent, receipt.trashPath, receipt.warnings], [{}, true, undefined, undefined]);
  await failure("vault_path.invalid", applyTo({ "a/N.md": "" }, { type: "delete", path: "a" }));
});
