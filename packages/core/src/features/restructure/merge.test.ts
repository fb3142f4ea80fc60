import assert from "node:assert/strict";
import { test } from "node:test";
import { applyTo, versionOfText } from "../../testing/writing.ts";

const ALIAS = "---\naliases:\n  - P\n---\n";

async function merge(given, rest, options) {
  const { receipt, files } = await applyTo(given, { type: "merge", path: "P.md", into: "O.md", ...rest }, options);
  assert.deepEqual([files[rest?.path ?? "P.md"], files[receipt.trashPath]], [undefined, given[rest?.path ?? "P.md"]]);
  return { receipt, files, codes: (receipt.warnings ?? []).map(({ code }) => code) };
}

/** The bodies of the merged note and of a note that links to the two. */
async function bodies(into, added, linking = "", rest = {}) {
  const { files, codes } = await merge({ "O.md": into, "P.md": added, "S.md": linking }, rest);
  assert.deepEqual(codes, []);
  assert.ok(files["O.md"].startsWith(ALIAS), files["O.md"]);
  return [files["O.md"].slice(ALIAS.length), ...(linking ? [files["S.md"]] : [])];
}

async function properties(into, added) {
  const { files, receipt } = await merge({ "O.md": `---\n${into}---\n`, "P.md": `---\n${added}---\n` });
  return [files["O.md"].slice(4, -4), ...(receipt.warnings ?? []).map(({ message }) => message)];
}

test("the text goes below the other's, and above what closes that", async () => {
  assert.deepEqual(await bodies("o", "\n\np\n\n"), ["o\n\np\n"]);
  assert.deepEqual(await bodies("", "p"), ["p"]);
  assert.deepEqual(await bodies("o\n\n", ""), ["o\n\n"]);
  assert.deepEqual(await bodies("o[^1]\n\n---\n[^1]: f\n", "p"), ["o[^1]\n\np\n\n---\n[^1]: f\n"]);
  assert.deepEqual(await bodies("o[^1]\n# Notes\n[^1]: f\n", "p"), ["o[^1]\n# Notes\n[^1]: f\n\np"]);
  assert.deepEqual(await bodies("", "\n---\na: 1\n---\n"), ["\n---\na: 1\n---\n"]);
});

test("no block runs into its new neighbour", async () => {
  assert.deepEqual(await bodies("```js\no", "# P1"), ["```js\no\n```\n\n# P1"]);
  assert.deepEqual(await bodies("%% o", "p"), ["%% o\n%%\n\np"]);
  assert.deepEqual(await bodies("o[^1]\n\n[^1]: f", "~~~\np"), ["o[^1]\n\n~~~\np\n~~~\n\n[^1]: f"]);
  assert.deepEqual(await bodies("- o", "    code"), ["- o\n\n<!-- -->\n\n    code"]);
  assert.deepEqual(await bodies("- o", "- p\n\n^l"), ["- o\n\n<!-- -->\n\n- p\n\n^l"]);
  await assert.rejects(bodies("<pre>\no", "p"), {
    code: "vault_semantic.invalid_instruction",
    message: /Line 1 of "P.md"/,
  });
});

test("colliding headings and block ids are renamed, and links reach the same text", async () => {
  assert.deepEqual(
    await bodies(
      "# Care\no ^a\n\n[[P#Care]] ^a-2\n",
      "# Care\np ^A\n## Own\n[[#Care]] [[O#Care]] [[#^a]]\n",
      "[[P#Care#Own]] [l](P.md#Care) ![[P#^a]] [[O#^a]] [[P|p]] [[P#Gone]]",
    ),
    [
      "# Care\no ^a\n\n[[O#Care (P)]] ^a-2\n\n# Care (P)\np ^A-3\n## Own\n[[#Care (P)]] [[O#Care]] [[#^A-3]]\n",
      "[[O#Care (P)#Own]] [l](O.md#Care%20(P)) ![[O#^A-3]] [[O#^a]] [[O|p]] [[O#Gone]]",
    ],
  );
  assert.deepEqual(await bodies("# P\n# X ^h", "# P\nMore of its own.\n# X ^h", "[[P#P]] [[P#^h]]"), [
    "# P\n# X ^h\n\n# P (2)\nMore of its own.\n# X (P) ^h-2",
    "[[O#P (2)]] [[O#^h-2]]",
  ]);
});

test("colliding labels are renamed, and brackets that were text stay text", async () => {
  assert.deepEqual(
    await bodies(
      "o[^1] [a] [b] [c] [s]\n\n[^1]: o\n\n[a]: https://o.example\n[b]: https://b.example\n[s]: https://s.example\n",
      "p[^1] [a] [A][] [t][a] [a](u) `[a]` [b] [c] [s]\n\n[^1]: p [a]\n\n[a]: S.md\n[c]: https://c.example\n[s]: https://s.example\n",
      "[[P#[^1]]] [[O#[^1]]]",
    ),
    [
      "o[^1] [a] [b] [c] [s]\n\np[^1-2] [a][a-2] [A][A-2] [t][a-2] [a](u) `[a]` \\[b] [c][c-2] [s]\n\n[^1-2]: p [a][a-2]\n\n[a-2]: S.md\n[c-2]: https://c.example\n[s]: https://s.example\n\n[^1]: o\n\n[a]: https://o.example\n[b]: https://b.example\n[s]: https://s.example\n",
      "[[O#[^1-2]]] [[O#[^1]]]",
    ],
  );
});

test("under a heading, the added headings are lowered and links to the whole note lead there", async () => {
  const linking = '---\nup: "[[P]]"\n---\n![[P]] [l](P.md)';
  const led = (to) => `---\nup: "[[O]]"\n---\n![[O#${to}]] [l](O.md#${to})`;
  assert.deepEqual(await bodies("# O\n", "p\n\nTwo\nlines\n===\n##### Deep", linking, { heading: "H" }), [
    "# O\n\n## H\n\np\n\n### Two lines\n###### Deep",
    led("H"),
  ]);
  assert.deepEqual(await bodies("# H\no\n# Z\n", "# Q\n", "[[P]]", { heading: "H" }), [
    "# H\no\n\n## Q\n\n# Z\n",
    "[[O#H]]",
  ]);
  assert.deepEqual(await bodies("o\n", "# P\n## Q\n", linking, { heading: "### P" }), [
    "o\n\n### P\n#### Q\n",
    led("P"),
  ]);
});

test("relative links, canvases and links that a namesake would take over are repaired", async () => {
  const { files, receipt } = await merge(
    {
      "O.md": "",
      "a/P.md": '---\ncover: ./p.png\nsee: "[[./X]]"\n---\n![](./p.png) [[X]]\n',
      "a/p.png": "",
      "a/X.md": "[[P]]",
      "X.md": "",
      "b/c/P.md": "",
      "C.canvas": '{"nodes":[{"type":"file","file":"a/P.md"}]}',
      "Q.md": "```dataview\nLIST FROM [[a/P]]\n```\n",
      "L/S.md": "[[a/P]]",
    },
    { path: "a/P.md" },
    { lock: ["L"] },
  );
  assert.deepEqual(
    [files["O.md"], files["a/X.md"], files["C.canvas"], receipt.notUpdated.map(({ path }) => path)],
    [
      '---\ncover: ./a/p.png\nsee: "[[./a/X]]"\naliases:\n  - P\n---\n![](./a/p.png) [[X]]\n',
      "[[O]]",
      '{"nodes":[{"type":"file","file":"O.md"}]}',
      ["L/S.md", "Q.md"],
    ],
  );
});

test("lists are joined, new properties and comments come as written, and a differing value is named", async () => {
  assert.deepEqual(
    await properties(
      "tags: a # mine\nwood: ash\nl: [1]\nempty:\nAliases: [Old]\n",
      "# theirs\nTags: ['#A', b]\nwood: fir\nl: 2\nempty: x\nv: 1.10 # version\nup: [[X]]\naliases: Older\n",
    ),
    [
      "tags: # mine\n  - a\n  - b\nwood: ash\nl: [1, 2]\nempty: x\nAliases: [Old, Older, P]\n# theirs\nv: 1.10 # version\nup: [[X]]\n",
      '"O.md" keeps its own properties, and did not take these of "P.md": wood: "fir". The trashed note still has them.',
    ],
  );
  assert.deepEqual(await properties("l: [a]\naliases: p\n", "l: [[X]]\n"), ['l: [a, "[[X]]"]\naliases: p\n']);
});

test("a note that comes to embed itself gets a warning", async () => {
  assert.deepEqual((await merge({ "O.md": "![[P]]", "P.md": "p" })).codes, ["embeds_itself"]);
  assert.deepEqual((await merge({ "O.md": "o", "P.md": "![[O]]" }, { heading: "H" })).codes, ["embeds_itself"]);
  assert.deepEqual((await merge({ "O.md": "![[P]]", "P.md": "p" }, { heading: "H" })).codes, []);
});

test("a copy is added whole, with a warning", async () => {
  const { files, codes } = await merge({
    "O.md": "One line.\nAnother.\n",
    "P.md": "One line.\r\nAnother.\r\nNew.\r\n",
  });
  assert.deepEqual(
    [files["O.md"], codes],
    [`${ALIAS}One line.\nAnother.\n\nOne line.\nAnother.\nNew.\n`, ["repeated_text"]],
  );
});

test("a footnote is renamed wherever it stands, and not in code", async () => {
  assert.deepEqual(await bodies("o[^1]", "[[O]][^1] C#[^1](aside) `[^1]`\n\n> [^1]: p"), [
    "o[^1]\n\n[[O]][^1-2] C#[^1-2](aside) `[^1]`\n\n> [^1-2]: p",
  ]);
});

test("JSON frontmatter stays JSON", async () => {
  const [json, warning] = await properties('{"tags": ["a"]}\n', "tags: [b] # c\nn: 1\n");
  assert.deepEqual(JSON.parse(json), { tags: ["a", "b"], n: 1, aliases: ["P"] });
  assert.match(warning, /comments/);
  assert.equal((await properties("{}\n", 'a: "x # y"\n')).length, 1);
  assert.deepEqual(await properties("a: 1\n", '{"b": 2}\n'), ["a: 1\nb: 2\naliases:\n  - P\n"]);
});

test("the added text takes the line endings of its new note, and no second BOM", async () => {
  const endings = ["\n", "\r\n", "\r"];
  for (const [own, other] of endings.flatMap((own) => endings.map((other) => [own, other]))) {
    const { files } = await merge({
      "O.md": "\uFEFFo\n".replaceAll("\n", own),
      "P.md": "\uFEFF---\nk: 1\n---\np\nq\n".replaceAll("\n", other),
    });
    assert.equal(files["O.md"], "\uFEFF---\nk: 1\naliases:\n  - P\n---\no\n\np\nq\n".replaceAll("\n", own));
  }
});

test("a board keeps its archive and its settings last, and makes no other note a board", async () => {
  const settings = (json) => `%% kanban:settings\n\`\`\`\n${json}\n\`\`\`\n%%`;
  const board = (lanes, json, more = "") => `---\nkanban-plugin: board\n${more}---\n\n${lanes}\n\n${settings(json)}`;
  const archive = "***\n\n## Archive\n\n- [x] c";
  const { files, codes } = await merge({ "O.md": board(`## A\n\n${archive}`, "{}"), "P.md": board("## B", "[]") });
  assert.deepEqual(
    [files["O.md"], codes],
    [board(`## A\n\n## B\n\n${archive}`, "{}", "aliases:\n  - P\n"), ["settings_dropped"]],
  );
  const plain = await merge({ "O.md": "o", "P.md": board("## B", "{}") });
  assert.deepEqual(
    [plain.files["O.md"], plain.codes],
    [`${ALIAS}o\n\n## B\n\n${settings("{}")}`, ["properties_dropped"]],
  );
});

test("what cannot be merged is refused with its cause", async () => {
  const files = {
    "O.md": "# D\n# D\n",
    "P.md": "",
    "C.canvas": "{}",
    "B.md": "---\na: [\n---\n",
    "E.md": "---\nexcalidraw-plugin: parsed\n---\n",
    "L/N.md": "",
  };
  for (const [rest, code, message = /./] of [
    [{ into: "P.md" }, "input.invalid", /itself/],
    [{ into: "Z.md" }, "vault_read.not_found"],
    [{ into: "C.canvas" }, "input.invalid"],
    [{ path: "B.md" }, "vault_semantic.invalid_frontmatter", /"B.md"/],
    [{ into: "B.md" }, "vault_semantic.invalid_frontmatter", /"B.md"/],
    [{ path: "E.md" }, "vault_semantic.invalid_instruction"],
    [{ path: "L/N.md" }, "vault_path.locked"],
    [{ into: "L/N.md" }, "vault_path.locked"],
    [{ heading: "D" }, "vault_semantic.ambiguous_target"],
    [{ heading: "a\nb" }, "input.invalid"],
    [{ ifMatch: await versionOfText("x") }, "vault_mutation.version_conflict"],
  ]) {
    await assert.rejects(merge(files, rest, { lock: ["L"] }), { code, message }, JSON.stringify(rest));
  }
});

test("a heading can be given as a path, and one that differs only in case is the one meant", async () => {
  const into = "# A\n## N\n# B\n## N\n# Odds: ends\n# Z\n";
  assert.deepEqual(await bodies(into, "p\n", "[[P]]", { heading: ["B", "N"] }), [
    into.replace("# Odds", "\np\n\n# Odds"),
    "[[O#B#N]]",
  ]);
  assert.deepEqual(await bodies(into, "p\n", "", { heading: "odds ends" }), [into.replace("# Z", "\np\n\n# Z")]);
  await assert.rejects(bodies(into, "p", "", { heading: ["B", "M"] }), { code: "vault_semantic.target_not_found" });
});

test("an embed or a card that comes to show the other note's text as well gets a warning", async () => {
  const codes = async (files, heading) =>
    (await merge({ "O.md": "# H\no", "P.md": "# Q\np", ...files }, { heading })).codes;
  const card = { "C.canvas": '{"nodes":[{"type":"file","file":"P.md"}]}' };
  assert.deepEqual(await codes({ "S.md": "![[P]]" }), ["embeds_changed"]);
  assert.deepEqual(await codes({ "S.md": "![[P]]" }, "H"), ["embeds_changed"]);
  assert.deepEqual(await codes(card, "New"), ["embeds_changed"]);
  assert.deepEqual(await codes({ "S.md": "![[P]]" }, "New"), []);
  assert.deepEqual(await codes({ "S.md": "[[P]] ![[P#Q]] ![[O]]" }), []);
  assert.deepEqual(await codes({ "S.md": "![[P]]", "O.md": "" }), []);
});

test("prose that goes onto a board gets a warning, since the plugin drops it", async () => {
  const board = "---\nkanban-plugin: board\n---\n## A\n\n- [ ] a\n";
  assert.deepEqual((await merge({ "O.md": board, "P.md": "Prose." })).codes, ["not_on_board"]);
  assert.deepEqual((await merge({ "O.md": board, "P.md": "## B\n- [ ] b" })).codes, []);
});

test("a relative link to a hidden, missing or outside file keeps its place", async () => {
  const links = (up, down) =>
    `[h](${up}Hid/S.md#A) [[${down}Later]] [f](${down}img/) [o](${up}../out.pdf) [r]\n\n[r]: ${down}x.md`;
  const given = { "O.md": "", "d/P.md": links("../", "./"), "Hid/S.md": "", "Later.md": "" };
  const { files } = await merge(given, { path: "d/P.md" }, { hide: ["Hid"] });
  assert.equal(files["O.md"], ALIAS + links("./", "./d/").replace("./../", "../"));
});
