import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../testing/connect.ts";

const edit = (v, tool, path, args) => v.call(tool, { path, ifMatch: v.version(path), ...args });
const codesOf = ({ warnings = [] }) => warnings.map(({ code }) => code);

test("a write creates freely, and replaces only the version that was read", async (t) => {
  const v = await connect(t, {});
  assert.equal((await v.call("vault_write", { path: "New/N.md", content: "a" })).created, true);
  const ifMatch = v.version("New/N.md");
  await v.refuses("vault_mutation.if_match_required", "vault_write", { path: "New/N.md", content: "b" });
  await v.refuses("vault_mutation.version_conflict", "vault_write", { path: "Other.md", content: "b", ifMatch });
  assert.equal(codesOf(await edit(v, "vault_write", "New/N.md", { content: "---\na: [\n---\n" })).length, 1);
  assert.equal(v.text("New/N.md"), "---\na: [\n---\n");
});

test("an append starts a new line in an existing file only", async (t) => {
  const v = await connect(t, { "Open.md": "a\r\nb", "Closed.md": "a\n", "Empty.md": "" });
  await v.refuses("vault_mutation.if_match_required", "vault_append", { path: "Open.md", content: "x" });
  for (const path of ["Open.md", "Closed.md", "Empty.md"]) await edit(v, "vault_append", path, { content: "x" });
  await v.call("vault_append", { path: "New.md", content: "x" });
  assert.deepEqual(["Open.md", "Closed.md", "Empty.md", "New.md"].map(v.text), ["a\r\nb\r\nx", "a\nx", "\nx", "x"]);
});

test("replacements are literal, ordered and follow CRLF", async (t) => {
  const v = await connect(t, { "N.md": "\uFEFFa.\r\nb a.\r\nc\nd" });
  const replacements = [
    { find: "a.", replace: "$&", count: 2 },
    { find: "$&\nb", replace: "x\ny" },
    { find: "c\nd", replace: "" },
  ];
  await v.call("vault_replace_text", { path: "N.md", replacements });
  assert.equal(v.text("N.md"), "\uFEFFx\r\ny $&\r\n");
});

test("a wrong count gives the lines, and undoes the replacements before it", async (t) => {
  const v = await connect(t, { "N.md": "a\nz\n\nz z\n" });
  const replacements = [
    { find: "a", replace: "b" },
    { find: "z", replace: "y" },
  ];
  const { details } = await v.refuses("vault_mutation.match_count", "vault_replace_text", {
    path: "N.md",
    replacements,
  });
  assert.deepEqual(details, { index: 1, expected: 1, found: 3, lines: [2, 4, 4] });
  assert.equal(v.text("N.md"), "a\nz\n\nz z\n");
});

test("a replacement that would multiply a note past the limit is refused", async (t) => {
  const v = await connect(t, { "N.md": "a".repeat(100_000) });
  const replacements = [{ find: "a", replace: "b".repeat(100_000), count: 100_000 }];
  await v.refuses("vault_mutation.too_large", "vault_replace_text", { path: "N.md", replacements });
});

test("a patch needs a version and a note, takes null as a value, and passes on its warnings", async (t) => {
  const v = await connect(t, { "N.md": "---\nk: 1\n---\n# A\n## B\n", "T.txt": "# A\n" });
  const body = { targetType: "heading", target: null, operation: "replace", content: "x" };
  await v.refuses("vault_mutation.if_match_required", "vault_patch", { path: "N.md", ...body });
  await v.refuses("vault_semantic.invalid_instruction", "vault_patch", {
    path: "T.txt",
    ifMatch: v.version("T.txt"),
    ...body,
  });
  assert.deepEqual(codesOf(await edit(v, "vault_patch", "N.md", body)), ["subsections_removed"]);
  await edit(v, "vault_patch", "N.md", { targetType: "frontmatter", target: "k", operation: "replace", value: null });
  assert.equal(v.text("N.md"), "---\nk:\n---\nx\n");
});

test("a rename warns of the links that break, or updates them", async (t) => {
  const v = await connect(t, { "N.md": "# A\np ^x\n", "L.md": "[[N#A]] [[N#^x]]" });
  const rename = { scope: "marker", operation: "replace", content: "B" };
  assert.deepEqual(codesOf(await edit(v, "vault_patch", "N.md", { targetType: "block", target: "x", ...rename })), [
    "links_broken",
  ]);
  const receipt = await edit(v, "vault_patch", "N.md", {
    targetType: "heading",
    target: "A",
    ...rename,
    updateLinks: true,
  });
  assert.deepEqual([receipt.linksUpdated, v.text("L.md")], [1, "[[N#B]] [[N#^x]]"]);
});
