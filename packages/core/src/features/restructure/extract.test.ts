import assert from "node:assert/strict";
import { test } from "node:test";
import { applyTo, batch, memoryVault, stateIn, versionOfText } from "../../testing/writing.ts";

const operation = async (files, rest) => ({
  type: "extract",
  path: "N.md",
  ifMatch: await versionOfText(files[rest?.path ?? "N.md"]),
  target: "A",
  destination: "New.md",
  ...rest,
});
const extract = async (files, rest, options) => applyTo(files, await operation(files, rest), options);
const codesOf = ({ warnings = [] }) => warnings.map(({ code }) => code);

async function assertExtracts(files, changed, rest) {
  const result = await extract(files, rest);
  assert.deepEqual(result.files, { ...files, ...changed });
  assert.deepEqual([codesOf(result.receipt), result.receipt.notUpdated], [[], []]);
  return result.receipt;
}

test("a section moves with its subsections, and leaves a link, an embed or nothing", async () => {
  const files = { "N.md": "---\nk: 1\n---\n# T\n\n## A\na\n\n### A1\nb\n\n## B\nc\n" };
  for (const [leave, left] of [
    [undefined, "[[New]]\n\n"],
    ["embed", "![[New]]\n\n"],
    ["nothing", ""],
  ]) {
    const changed = { "N.md": `---\nk: 1\n---\n# T\n\n${left}## B\nc\n`, "New.md": "## A\na\n\n### A1\nb\n" };
    await assertExtracts(files, changed, { leave });
  }
  await assertExtracts({ "N.md": "x\n\n# A\na" }, { "N.md": "x\n", "New.md": "# A\na\n" }, { leave: "nothing" });
  await assertExtracts({ "N.md": "# A" }, { "N.md": "", "New.md": "# A\n" }, { leave: "nothing" });
  await assertExtracts({ "N.md": "- x\n# A\n# B" }, { "N.md": "- x\n\n[[New]]\n\n# B", "New.md": "# A\n" });
});

test("the link that is left follows the vault's style, and is never ambiguous", async () => {
  const left = async (files, destination) =>
    (await extract({ "N.md": "# A\n", ...files }, { destination })).files["N.md"];
  const markdown = { ".obsidian/app.json": '{"useMarkdownLinks":true,"newLinkFormat":"relative"}' };
  assert.equal(await left(markdown, "d/My note.md"), "[My note](d/My%20note.md)\n");
  assert.equal(await left({ "New.md": "" }, "d/New.md"), "[[d/New]]\n");
  assert.equal(await left({}, "a|b.md"), "[a|b](a%7Cb.md)\n");
});

test("links of every form follow the section, and those to the rest stay", async () => {
  const linking = (to) => ({
    "S.md": `---\nup: "[[${to}#A]]"\n---\n[[${to}#a|x]] ![[${to}#^b]] [l](${to}.md#A%20one) [r] [[N#B]] [[N]] [[N#Gone]]\n\n[r]: ${to}.md#A\n\n\`\`\`ad-note\n[[${to}#A]]\n\`\`\`\n`,
    "C.canvas": `{"nodes":[{"type":"file","file":"${to}.md","subpath":"#A"},{"type":"file","file":"N.md","subpath":"#B"},{"type":"text","text":"[[${to}#^b]]"}]}`,
  });
  const receipt = await assertExtracts(
    { "N.md": "# A\na ^b\n## A one\n# B\n[[#A one]] [l](#^b)\n", ...linking("N") },
    { "N.md": "[[New]]\n\n# B\n[[New#A one]] [l](New.md#^b)\n", "New.md": "# A\na ^b\n## A one\n", ...linking("New") },
  );
  assert.equal(receipt.linksUpdated, 10);
});

test("the section's own links reach the same files from its new folder", async () => {
  const others = { "a/p.png": "", "a/X.md": "", "b/X.md": "" };
  await assertExtracts(
    { "a/N.md": '# A\n![](./p.png) [[X]] [[#B]] [[#A]] [[N#A]] [[N]] [[#Gone]] <img src="./p.png">\n# B\n', ...others },
    {
      "a/N.md": "[[New]]\n\n# B\n",
      "b/New.md": '# A\n![](../a/p.png) [[a/X]] [[N#B]] [[#A]] [[New#A]] [[N]] [[#Gone]] <img src="../a/p.png">\n',
    },
    { path: "a/N.md", destination: "b/New.md" },
  );
});

test("a link that the new name would capture keeps its note", async () => {
  await assertExtracts(
    { "N.md": "# A\n[[New]]\n", "far/New.md": "", "S.md": "[[New]]" },
    { "N.md": "[[New]]\n", "New.md": "# A\n[[far/New]]\n", "S.md": "[[far/New]]" },
  );
});

test("paths of headings and duplicated headings still reach the same one", async () => {
  await assertExtracts(
    {
      "N.md": "# T\n## A\n### X\n1\n## B\n### X\n2\n### Y\n",
      "S.md": "[[N#T#A#X]] [[N#X]] [[N#B#X]] [[N#T#X]] [[N#A#Y]]",
    },
    {
      "N.md": "# T\n\n[[New]]\n\n## B\n### X\n2\n### Y\n",
      "New.md": "## A\n### X\n1\n",
      "S.md": "[[New#A#X]] [[New#X]] [[N#B#X]] [[New#X]] [[N#Y]]",
    },
  );
});

test("a path that loses a step is not cut down to what meant another heading", async () => {
  await assertExtracts(
    { "N.md": "## A\n1\n# B\n### A\n2\n", "S.md": "[[N#A#A]]" },
    { "N.md": "[[New]]\n\n# B\n### A\n2\n", "New.md": "## A\n1\n", "S.md": "[[N#B#A]]" },
    { target: ["A"] },
  );
});

test("a link to a heading follows it when a repair changes the link in that heading", async () => {
  await assertExtracts(
    { "N.md": "# A\n", "S.md": "# On [[N#A]]\n", "T.md": "[[S#On N A]]" },
    { "N.md": "[[New]]\n", "New.md": "# A\n", "S.md": "# On [[New#A]]\n", "T.md": "[[S#On New A]]" },
  );
});

test("definitions go with the section, and stay where they are still used", async () => {
  await assertExtracts(
    {
      "N.md":
        "# A\na[^1][^2] [t][u] `[^4]`\n\n[^in]: inside\n\nmore\n\n# B\nb[^2][^in]\n\n[^1]: one[^3]\n[^2]: two\n[^3]: three\n    goes on\n[^4]: unused\n\n[u]: https://example.com\n",
      "S.md": "[[N#[^1]]] [[N#[^2]]]",
    },
    {
      "N.md": "[[New]]\n\n[^in]: inside\n\n# B\nb[^2][^in]\n\n[^2]: two\n[^4]: unused\n",
      "New.md":
        "# A\na[^1][^2] [t][u] `[^4]`\n\n[^in]: inside\n\nmore\n\n[^1]: one[^3]\n[^2]: two\n[^3]: three\n    goes on\n\n[u]: https://example.com\n",
      "S.md": "[[New#[^1]]] [[N#[^2]]]",
    },
  );
});

test("a definition in a quote is copied, and the first of two still counts", async () => {
  await assertExtracts(
    {
      "N.md": "> [q]: https://q.example\n\n[d]: https://first.example\n\n# A\n[q] [d]\n\n[d]: https://second.example\n",
    },
    {
      "N.md": "> [q]: https://q.example\n\n[[New]]\n",
      "New.md": "[q]: https://q.example\n[d]: https://first.example\n\n# A\n[q] [d]\n\n[d]: https://second.example\n",
    },
  );
});

test("a footnote in a callout is copied whole", async () => {
  const callout = "> [!note]\n> [^1]: one\n>     two\n>\n>     three\n>\n> other\n\n";
  await assertExtracts(
    { "N.md": `${callout}# A\nx[^1]\n` },
    { "N.md": `${callout}[[New]]\n`, "New.md": "# A\nx[^1]\n\n[^1]: one\n    two\n\n    three\n" },
  );
});

test("a board keeps its settings, and an open fence is closed above the definitions", async () => {
  const settings = "%% kanban:settings\n```\n{}\n```\n%%";
  await assertExtracts(
    { "N.md": `## B\n\n## A\n- [ ] x\n\n${settings}` },
    { "N.md": `## B\n\n${settings}`, "New.md": "## A\n- [ ] x\n" },
    { leave: "nothing" },
  );
  await assertExtracts(
    { "N.md": "[^1]: f\n\n# A\nx[^1]\n````js\ncode" },
    { "N.md": "[[New]]\n", "New.md": "# A\nx[^1]\n````js\ncode\n````\n\n[^1]: f\n" },
  );
});

test("line endings are kept, the BOM stays behind, and broken frontmatter is not touched", async () => {
  for (const ending of ["\r\n", "\r"]) {
    const as = (text) => text.replaceAll("\n", ending);
    await assertExtracts(
      { "N.md": as("\uFEFF# A\n[[#B]]\n# B\n") },
      { "N.md": as("\uFEFF[[New]]\n\n# B\n"), "New.md": as("# A\n[[N#B]]\n") },
    );
  }
  const { files } = await extract({ "N.md": "---\na: [\n---\n# A\n" });
  assert.equal(files["N.md"], "---\na: [\n---\n[[New]]\n");
});

test("locked notes and queries are named, and a moved query gets a warning", async () => {
  const files = {
    "N.md": "# A\n`= this.file.name`\n",
    "L/S.md": "[[N#A]]",
    "Q.md": "```dataview\nLIST FROM [[N#A]]\n```\n",
    "R.md": "[[N#A]]\n```dataview\nLIST FROM [[N]]\n```\n",
  };
  const { receipt, files: after } = await extract(files, {}, { lock: ["L"] });
  assert.deepEqual(
    receipt.notUpdated.map(({ path }) => path),
    ["L/S.md", "Q.md"],
  );
  assert.deepEqual([codesOf(receipt), after["L/S.md"]], [["query_moved", "links_broken"], "[[N#A]]"]);
});

test("what cannot be done is refused with its cause", async () => {
  const files = {
    "N.md": "# A\n# D\n# D\n",
    "O.md": "[[N#A]]",
    "T.txt": "# A",
    "E.md": "---\nexcalidraw-plugin: parsed\n---\n# A\n## Text Elements\n",
  };
  for (const [rest, code] of [
    [{ destination: "O.md" }, "vault_mutation.destination_exists"],
    [{ destination: "N.md" }, "vault_mutation.destination_exists"],
    [{ destination: "New" }, "input.invalid"],
    [{ destination: "C#.md" }, "vault_mutation.unlinkable"],
    [{ destination: "a|b.md" }, "vault_mutation.unlinkable"],
    [{ destination: "L/New.md" }, "vault_path.locked"],
    [{ path: "T.txt" }, "input.invalid"],
    [{ path: "E.md" }, "vault_semantic.invalid_instruction"],
    [{ target: "Z" }, "vault_semantic.target_not_found"],
    [{ target: "D" }, "vault_semantic.ambiguous_target"],
    [{ target: [] }, "vault_semantic.invalid_instruction"],
    [{ leave: "copy" }, "input.invalid"],
    [{ ifMatch: undefined }, "vault_mutation.if_match_required"],
    [{ ifMatch: await versionOfText("") }, "vault_mutation.version_conflict"],
  ]) {
    await assert.rejects(extract(files, rest, { lock: ["L"] }), { code }, JSON.stringify(rest));
  }
});

test("steps of a batch see one another, and one undo takes all back", async () => {
  const files = { "N.md": "# A\n[[#B]]\n# B\n[[#A]]\n", "S.md": "[[N#B]]", "T.md": "t\n" };
  const { vault, files: read } = memoryVault(files, { state: stateIn() });
  const { changeId } = await vault.apply(
    batch(await operation(files), await operation(files, { target: "B", destination: "B.md" }), {
      type: "merge",
      path: "B.md",
      into: "T.md",
    }),
  );
  const after = await read();
  assert.deepEqual(
    ["N.md", "New.md", "S.md", "T.md"].map((path) => after[path]),
    ["[[New]]\n\n[[T]]\n", "# A\n[[T#B]]\n", "[[T#B]]", "---\naliases:\n  - B\n---\nt\n\n# B\n[[New#A]]\n"],
  );
  await vault.apply({ type: "restore", id: changeId });
  assert.deepEqual(
    Object.fromEntries(Object.entries(await read()).filter(([path]) => !path.startsWith(".trash"))),
    files,
  );
});

test("an embed that showed the section as a part of more gets a warning, unless an embed is left", async () => {
  const codes = async (linking, leave) =>
    codesOf((await extract({ "N.md": "# T\n## Z\n## A\na\n# B\n", "S.md": linking }, { leave })).receipt);
  assert.deepEqual(await codes("![[N]]"), ["embeds_changed"]);
  assert.deepEqual(await codes("![[N#T]]", "nothing"), ["embeds_changed"]);
  assert.deepEqual(await codes("![[N]] ![[N#T]]", "embed"), []);
  assert.deepEqual(await codes("[[N]] ![[N#Z]] ![[N#A]] ![[N#B]]"), []);
});

test("a link that is left on a board gets a warning, since the plugin drops it", async () => {
  const files = { "N.md": "---\nkanban-plugin: board\n---\n## A\n- [ ] a\n## B\n" };
  assert.deepEqual(codesOf((await extract(files)).receipt), ["not_on_board"]);
  assert.deepEqual(codesOf((await extract(files, { leave: "nothing" })).receipt), []);
});

test("in a vault of relative links, a path without ./ is written from the new folder", async () => {
  const files = { ".obsidian/app.json": '{"newLinkFormat":"relative"}', "a/img/p.png": "", "a/S.md": "", "c/T.md": "" };
  await assertExtracts(
    { ...files, "a/N.md": "# A\n![](img/p.png) [s](S.md) [[T]]\n" },
    { "a/N.md": "", "b/New.md": "# A\n![](../a/img/p.png) [s](../a/S.md) [[T]]\n" },
    { path: "a/N.md", destination: "b/New.md", leave: "nothing" },
  );
});
