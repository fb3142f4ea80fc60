import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS } from "../../base/limits.ts";
import { failure } from "../../testing/fixtures.ts";
import { fence, rendered, renderingOf, vaultOf, warningsOf } from "./testing/render.ts";

test("a rendering has neither content nor version, and a note with nothing to fill in stays as it is", async () => {
  const text = "---\nkind: log\n---\n# A\n`code` ![[boat.png]] [[B]] ^id\n\n```js\n![[B]]\n```\n";
  assert.deepEqual(await renderingOf({ "Home.md": text, "boat.png": "", "B.md": "b" }), {
    path: "Home.md",
    rendered: text,
  });
});

test("an embed shows a note without its properties, a section with its heading, a block or a footnote", async () => {
  const files = {
    "B.md":
      "---\nx: 1\n---\n\nintro[^n] ^top\n\n## One\nfirst\n### Deep\nmore\n## Two\n- a\n\t- b ^item\n\t\t- c\n\t- d\n\n[^n]: aside\n",
  };
  const shown = (embed) => rendered({ ...files, "Home.md": embed });
  assert.match(await shown("![[B]]"), /^intro\[\^n\]\n\n## One\n[\s\S]*\t- b\n[\s\S]*aside$/);
  assert.equal(await shown("![[b#one]]"), "## One\nfirst\n### Deep\nmore");
  assert.equal(await shown("![](B.md#One#Deep)"), "### Deep\nmore");
  assert.equal(await shown("see ![[B#^top|label]]."), "see intro[^n].");
  assert.equal(await shown("![[B#^item]]"), "- b\n\t- c");
  assert.equal(await shown("![](B#[^n])"), "aside");
});

test("answers stay inside the callout, list item, cell or heading that holds their source", async () => {
  const files = { "B.md": "one | two\n\nthree\n", "C.md": "word" };
  for (const [source, expected] of [
    ["> [!note] T\n> ![[B]]\n> end", "> [!note] T\n>\n> one | two\n>\n> three\n>\n> end"],
    ["1. ![[B]]\n2. next", "1. one | two\n\n   three\n2. next"],
    ["> - [ ] do ![[B]] now", "> - [ ] do\n>\n>   one | two\n>\n>   three\n>\n>   now"],
    ["| h |\n|---|\n| ![[B\\|x]] |", "| h |\n|---|\n| one \\| two<br>three |"],
    ["# On ![[B]]", "# On one | two<br>three"],
    ["![[B]] ![[B]]\n![[B]]", "one | two\n\nthree\n\none | two\n\nthree\n\none | two\n\nthree"],
    ["a ![[C]] b", "a word b"],
    ["- a\n\t```query\n\tword\n\t```\n- b", "- a\n\n\t- [[C]]\n\t  - word\n\n\t1 result\n- b"],
    ["> > ~~~query\n> > word\n> > ~~~", "> > - [[C]]\n> >   - word\n> >\n> > 1 result"],
  ]) {
    const settings = { ".obsidian/app.json": '{"userIgnoreFilters": ["Home"]}' };
    assert.equal(await rendered({ ...files, ...settings, "Home.md": source }), expected);
  }
});

test("nothing is filled in inside comments, code or math", async () => {
  const text = `%% ![[B]] %%\n\n%%\n${fence("query", "b")}%%\n\n\`![[B]]\` $![[B]]$\n\n\`\`\`\`md\n${fence("query", "b")}\`\`\`\`\n`;
  assert.deepEqual(await renderingOf({ "Home.md": text, "B.md": "b" }), { path: "Home.md", rendered: text });
});

test("a code block or comment that an embedded note leaves open does not swallow the host", async () => {
  const files = { "Home.md": "![[B]]\n\n![[C]]\n\nend", "B.md": "~~~~js\nx\n~~~\n", "C.md": "c\n\n%%\nhm" };
  assert.equal(await rendered(files), "~~~~js\nx\n~~~\n~~~~\n\nc\n\n%%\nhm\n%%\n\nend");
});

test("links in embedded text lead from the host to where they led from their own note", async () => {
  const files = {
    "Home.md": "![[x/y/B#S]]",
    "x/y/B.md":
      "# S\n[[Twin]] [[#S]] [[Only|o]] [t](../Up%20here.md#H) [[./Gone]] [r][ref] ![[./p.png|9]]\n\n| a |\n|---|\n| [[Twin\\|t]] |\n# T\n[ref]: Twin.md",
    "a/Twin.md": "",
    "x/y/Twin.md": "",
    "x/y/p.png": "",
    "x/Up here.md": "",
    "Only.md": "",
  };
  assert.equal(
    await rendered(files),
    "# S\n[[x/y/Twin|Twin]] [[x/y/B#S|S]] [[Only|o]] [t](x/Up%20here#H) [[/x/y/Gone|./Gone]] [r](x/y/Twin) ![[x/y/p.png|9]]\n\n| a |\n|---|\n| [[x/y/Twin\\|t]] |",
  );
});

test("embedded text loses its block ids, also after an embed of its own", async () => {
  assert.equal(await rendered({ "Home.md": "![[B]]", "B.md": "a ^x\n\n![[C]] ^y", "C.md": "- c" }), "a\n\n- c");
});

test("the footnotes of two notes are kept apart", async () => {
  const files = { "Home.md": "a[^1]\n\n![[B]]\n\n[^1]: mine", "B.md": "b[^1]\n\n[^1]: theirs" };
  assert.equal(await rendered(files), "a[^1]\n\nb[^1-2]\n\n[^1-2]: theirs\n\n[^1]: mine");
});

test("CRLF, CR and a BOM give the same rendering as a clean file", async () => {
  const files = {
    "Home.md": `---\na: 1\n---\n> ![[B#S]]\n\n${fence("base", "filters: 'file.name == \"B\"'")}![[Gone]]\n`,
    "B.md": "# S\nx\n\ny\n",
  };
  const clean = await renderingOf(files);
  for (const ending of ["\r\n", "\r"]) {
    const saved = Object.entries(files).map(([path, text]) => [path, `\uFEFF${text.replaceAll("\n", ending)}`]);
    assert.deepEqual(await renderingOf(Object.fromEntries(saved)), clean);
  }
});

test("a circle ends where a text would be shown inside itself, and a note may embed its other parts", async () => {
  const circle = await renderingOf({ "Home.md": "![[B]]", "B.md": "oar\n![[Home]]" });
  assert.equal(circle.rendered, "oar\n![[Home]]");
  assert.deepEqual(warningsOf(circle), [["circle", "B.md", [2]]]);
  assert.equal(await rendered({ "Home.md": "# A\nx\n# B\n![[#A]]" }), "# A\nx\n# B\n\n# A\nx");
});

test("what is missing, hidden or broken stays as source, and a hidden note looks like a missing one", async () => {
  const home = { "Home.md": `![[S]]\n![[B#No]]\n![[M.canvas]]\n${fence("query", "/(/")}${fence("query", "/47\\d1/")}` };
  const files = { ...home, "B.md": "", "M.canvas": "{" };
  const missing = await renderingOf(files);
  assert.equal(missing.rendered, `![[S]]\n![[B#No]]\n![[M.canvas]]\n${fence("query", "/(/")}\nNo results.\n`);
  assert.deepEqual(warningsOf(missing), [
    ["not_found", "Home.md", [1]],
    ["not_found", "Home.md", [2]],
    ["failed", "Home.md", [3]],
    ["invalid_query", "Home.md", [4]],
  ]);
  assert.deepEqual(await renderingOf({ ...files, "Private/S.md": "4711" }, {}, { hide: ["Private"] }), missing);
});

test("depth, length and the number of embeds are bounded", async () => {
  const chain = (length, text) => Object.fromEntries(Array.from({ length }, (_, n) => [`N${n}.md`, text(n + 1)]));
  const deep = await renderingOf({ "Home.md": "![[N0]]", ...chain(20, (next) => `![[N${next}]]`) });
  assert.equal(deep.rendered, `![[N${LIMITS.renderDepth.value}]]`);
  assert.equal(deep.warnings[0].code, "cut");

  const long = await renderingOf({ "Home.md": "![[B]]\n\n".repeat(5), "B.md": "x".repeat(300_000) });
  assert.deepEqual(warningsOf(long), [["cut", "Home.md", [7, 9]]]);

  const wide = await renderingOf({
    "Home.md": "![[N0]]",
    ...chain(7, (next) => `![[N${next}]] `.repeat(20)),
    "N7.md": "",
  });
  assert.match(wide.warnings[0].message, /Only \d+/);
  assert.ok(wide.rendered.length < 10_000);
});

test("a section, a block or lines render as a plain read gives them, and lines never split a block", async () => {
  const text = `# A\nx\n\nDeep\n---\n![[B]] ^id\n# C\n${fence("query", "file:B.md")}end\n`;
  const files = { "Home.md": text, "B.md": "bee" };
  const part = (request) => rendered(files, request);
  assert.equal(await part({ targetType: "heading", target: "A" }), "x\n\n# Deep\nbee ^id\n");
  assert.equal(await part({ targetType: "heading", target: "Deep", scope: "markerAndContent" }), "# Deep\nbee ^id\n");
  assert.equal(await part({ targetType: "block", target: "id" }), "bee");
  assert.equal(await part({ startLine: 9, endLine: 9 }), "- [[B]]\n\n1 result\n");
  await failure("vault_semantic.target_not_found", part({ targetType: "heading", target: "No" }));
  await failure("input.invalid", part({ targetType: "frontmatter", target: "x" }));
  await failure("input.invalid", part({ startLine: 99 }));
});

test("several reads may mix renderings with plain reads", async () => {
  const vault = vaultOf({ "Home.md": "![[B]]", "B.md": "bee" });
  const reads = [{ path: "Home.md", render: true }, { path: "Home.md" }, { path: "No.md", render: true }];
  const [first, second, third] = (await vault.readMany({ reads })).results;
  assert.deepEqual(first, { path: "Home.md", rendered: "bee" });
  assert.deepEqual([second.content, third.error.code], ["![[B]]", "vault_read.not_found"]);
});

test("a base's values stay text, its links lead back, and `this` is the note that holds it", async () => {
  const files = {
    "Home.md": "![[w/Crew]]",
    "w/Crew.md": "![[All.base#Mine]]",
    "All.base": "views:\n  - {name: First}\n  - {name: Mine, filters: boss == this, order: [say, mate]}",
    "w/Ada.md": '---\nboss: "[[Crew]]"\nsay: "a|b\\n# `c *d* %% \\\\"\nmate: ["[[Twin|T]]", "[[Gone]]"]\n---\n',
    "w/Twin.md": "",
    "a/Twin.md": "",
  };
  assert.equal(
    await rendered(files),
    "| file name | say | mate |\n| --- | --- | --- |\n| [[w/Ada\\|Ada]] | a\\|b<br># \\`c \\*d\\* \\%\\% \\\\ | [[w/Twin\\|T]], [[Gone]] |",
  );
  assert.match(await rendered(files, { path: "All.base" }), /^\| file name \|\n.*\n\| \[\[All.base\]\] \|/);
});

test("a base shows its groups and summaries, and no excluded file", async () => {
  const base = "filters: n\nviews: [{order: [file.name, n], groupBy: {property: g}, summaries: {n: Sum}}]";
  const note = (group, n) => `---\ng: ${group}\nn: ${n}\n---\n`;
  const files = { "Home.md": fence("base", base), "A.md": note("x", 1), "B.md": note("", 2), "Old/C.md": note("x", 4) };
  const head = "| file name | n |\n| --- | --- |";
  assert.deepEqual(await renderingOf({ ...files, ".obsidian/app.json": '{"userIgnoreFilters": ["Old/"]}' }), {
    path: "Home.md",
    rendered: `**x** (1)\n\n${head}\n| [[A]] | 1 |\n\nSummary: n: 1\n\n**None** (1)\n\n${head}\n| [[B]] | 2 |\n\nSummary: n: 2\n\nSummary (all groups): n: 3\n`,
  });
});

test("an answer with too many rows says so, and keeps its source", async () => {
  const most = LIMITS.renderRows.value;
  const notes = Array.from({ length: most + 1 }, (_, n) => [`n/${n}.md`, ""]);
  const result = await renderingOf({ "Home.md": "> ```query\n> path:n/\n> ```", ...Object.fromEntries(notes) });
  assert.equal(result.rendered.match(/^> - /gm).length, most);
  assert.ok(
    result.rendered.endsWith(`(The first ${most} of ${most + 1} rows.)\n>\n> \`\`\`query\n> path:n/\n> \`\`\``),
  );
  assert.deepEqual(warningsOf(result), [["cut", "Home.md", [1]]]);
});

test("maxRows lowers the rows of each query, and cannot raise them", async () => {
  const files = { "T.md": "- [ ] a\n- [ ] b\n- [ ] c\n", "Home.md": fence("tasks", "hide backlink") };
  assert.match(await rendered(files, { maxRows: 2 }), /^- \[ \] a\n- \[ \] b\n\n.*\(The first 2 of 3 rows\.\)/s);
  await failure("input.invalid", renderingOf(files, { maxRows: LIMITS.renderRows.value + 1 }));
});
