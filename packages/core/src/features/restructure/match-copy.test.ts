import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { applyTo } from "../../testing/writing.ts";

const SHARED = "A paragraph that both of the notes have, and that is long enough to be over half of either of them.\n";

/** The body of the merged note without the shared paragraph that opens both, and a note that links to them. */
async function join(into, added, { linking = "", others = {}, path = "P.md" } = {}) {
  const given = { "O.md": `${SHARED}\n${into}`, [path]: `${SHARED}\n${added}`, "S.md": linking, ...others };
  const { files, receipt } = await applyTo(given, { type: "merge", path, into: "O.md" });
  assert.deepEqual(
    receipt.warnings.map(({ code }) => code),
    ["copy_joined"],
  );
  const body = files["O.md"].slice(files["O.md"].indexOf(SHARED) + SHARED.length + 1);
  return linking ? [body, files["S.md"]] : body;
}

test("an exact copy adds no text, and links to it reach the text that was there", async () => {
  const text = "# T\n\n- a ^i\n\n|x|\n|-|\n\n^t\n\n## U\nu[^1] [[#T]]\n\n[^1]: f";
  assert.deepEqual(await join(text, `${text}\n`, { linking: "[[P#U]] ![[P#^i]] [[P#^t]] [[P#[^1]]] ![[P]]" }), [
    text,
    "[[O#U]] ![[O#^i]] [[O#^t]] [[O#[^1]]] ![[O]]",
  ]);
});

test("a new item joins its list, at its start, middle or end", async () => {
  assert.equal(
    await join("- a\n- c\n- o\n\nEnd\n", "- a\n- b\n\t- b1\n- c\n- d\n\nEnd\n"),
    "- a\n- b\n\t- b1\n- c\n- o\n- d\n\nEnd\n",
  );
  assert.equal(await join("# L\n\n- a\n", "# L\n\n- new\n- a\n"), "# L\n\n- new\n- a\n");
  assert.equal(await join("- a\n\n- c", "- a\n\n- b\n\n- c"), "- a\n\n- b\n\n- c");
  assert.equal(await join("- a\n- o\n", "- a\n\nText\n"), "- a\n- o\n\nText\n");
});

test("an edited block stands below its other version, and links tell the two apart", async () => {
  assert.deepEqual(
    await join("# R\nNorth. ^r\n# Z\nz\n", "# R\nSouth. ^r\n# Z\nz\n", { linking: "[[P#^r]] [[O#^r]]" }),
    ["# R\nNorth. ^r\n\nSouth. ^r-2\n\n# Z\nz\n", "[[O#^r-2]] [[O#^r]]"],
  );
  assert.equal(await join("o ^r", "p ^r"), "o ^r\n\np ^r-2");
});

test("a new section takes no text from another, and stays above what closes the note", async () => {
  assert.equal(
    await join("# A\na\n\no\n## O\n# Z\n", "# A\na\n# New\nn\n# Z\n"),
    "# A\na\n\no\n## O\n\n# New\nn\n\n# Z\n",
  );
  assert.equal(
    await join("# A\na[^1]\n\n[^1]: f\n", "# A\na[^1]\n\n# New\nn[^1]\n\n[^1]: f\n"),
    "# A\na[^1]\n\n# New\nn[^1]\n\n[^1]: f\n",
  );
});

test("the same words are added where they mean something else", async () => {
  assert.equal(await join("# A\n- x\n# B\n", "# A\n# B\n- x\n"), "# A\n- x\n# B\n\n- x\n");
  assert.equal(await join("- x\n", "- x\n- x\n"), "- x\n- x\n");
  assert.equal(await join("t[^1]\n\n[^1]: o\n", "t[^1]\n\n[^1]: p\n"), "t[^1]\n\nt[^1-2]\n\n[^1-2]: p\n\n[^1]: o\n");
  const others = { "p.png": "", "d/p.png": "" };
  assert.equal(
    await join("![](./p.png)\n", "![](./p.png)\n", { others, path: "d/P.md" }),
    "![](./p.png)\n\n![](./d/p.png)\n",
  );
});

test("a copy that goes under a heading is added whole, with a warning", async () => {
  const given = { "O.md": SHARED, "P.md": SHARED };
  const { files, receipt } = await applyTo(given, { type: "merge", path: "P.md", into: "O.md", heading: "H" });
  assert.deepEqual([files["O.md"].split(SHARED).length, receipt.warnings[0].code], [3, "repeated_text"]);
});

/** For each word, the words of the headings that it stands under. */
function headingsOfWords(text: string) {
  const open = [];
  return text.split("\n").flatMap((line) => {
    const level = /^#+/.exec(line)?.[0].length;
    const word = /w\d+/.exec(line)?.[0];
    if (level) open.length = level - 1;
    const place = word ? [`${open.filter(Boolean)} ${word}`] : [];
    if (level) open[level - 1] = word;
    return place;
  });
}

test("two random edits of one note give each of their blocks once, under its own headings", async () => {
  const models = [
    "# @\n",
    "## @\n",
    "### @\n",
    "@\n\n",
    "- @\n",
    "- @\n  - sub\n",
    "> @\n\n",
    "```\n@\n```\n",
    "@ ^id\n\n",
  ];
  const blocks = fc.array(fc.tuple(fc.constantFrom(...models), fc.constantFrom("op", "op", "o", "p")), {
    size: "max",
    maxLength: 12,
  });
  const property = fc.asyncProperty(blocks, async (all) => {
    const [into, added] = ["o", "p"].map((side) =>
      all
        .flatMap(([model, sides], at) => (sides.includes(side) ? model.replace("@", `w${at}`) : []))
        .map((block, at, own) => (own[at - 1]?.startsWith("-") && !block.startsWith("-") ? `\n${block}` : block))
        .join(""),
    );
    const filler = `${SHARED.trim()} `.repeat(3);
    const merged = await join(`${filler}\n\n${into}`, `${filler}\n\n${added}`);
    const wanted = new Set([...headingsOfWords(into), ...headingsOfWords(added)]);
    assert.deepEqual(headingsOfWords(merged).sort(), [...wanted].sort());
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
