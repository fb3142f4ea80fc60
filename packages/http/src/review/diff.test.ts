import assert from "node:assert/strict";
import { test } from "node:test";
import { createMemoryStore, createWritableVault, LIMITS } from "@vault/core";
import { structuredPatch } from "diff";
import * as fc from "fast-check";
import { readPart } from "./diff-rows.ts";
import { hunksOf, splitPatch } from "./file-changes.ts";

const hunks = (before, after, context = 1) => structuredPatch("", "", before, after, "", "", { context }).hunks;
const SIGNS = { kept: " ", removed: "-", added: "+", remark: "" };

/** Each row as `NUMBER SIGN TEXT`, with its marks in brackets. */
const shown = (before, after, deadline = Number.POSITIVE_INFINITY) =>
  readPart(hunks(before, after), 0, deadline).rows.map(({ kind, number = "", text, marks }) => {
    const mark = (line, [from, to]) =>
      `${line.slice(0, Math.max(from, 0))}[${line.slice(Math.max(from, 0), to)}]${line.slice(to)}`;
    return `${number}${SIGNS[kind]}${marks.reduceRight(mark, text)}`;
  });

test("changed words are marked, with the lines' numbers and what is skipped", () => {
  assert.deepEqual(shown("a\nb\nc\nSow in early May, outdoors.\n", "a\nb\nc\nSow in late April, outdoors. \nNew\n"), [
    "2 unchanged lines",
    "3 c",
    "4-Sow in [early May], outdoors.",
    "4+Sow in [late April], outdoors.[ ]",
    "5+[New]",
  ]);
  assert.deepEqual(shown("今日は晴れです\n", "今日は雨です\n"), ["1-今日は[晴れ]です", "1+今日は[雨]です"]);
  assert.deepEqual(shown("our team 👩‍🌾 🇩🇪\n", "our team 👩‍🔬 🇩🇰\n"), ["1-our team [👩‍🌾 🇩🇪]", "1+our team [👩‍🔬 🇩🇰]"]);
});

test("lines that are unlike, or whose time is up, are shown without marks", () => {
  assert.deepEqual(shown("Water the beans\n", "Paint the shed door\n"), ["1-Water the beans", "1+Paint the shed door"]);
  assert.deepEqual(shown("one two\n", "one too\n", 0), ["1-one two", "1+one too"]);
});

test("line endings are shown only where they change", () => {
  assert.deepEqual(shown("a\r\nkeep b\r\n", "a\r\nkeep c\r\n"), ["1 a", "2-keep [b]", "2+keep [c]"]);
  assert.deepEqual(shown("a\r\n", "a\n"), ["1-a[\r]", "1+a"]);
  assert.deepEqual(shown("a", "a\n"), ["1-a", "1+a", "The file gains a final line break"]);
  assert.deepEqual(shown("a\n", "a"), ["1-a", "1+a", "The file loses its final line break"]);
  assert.deepEqual(shown("", "a"), ["1+a"]);
});

test("the parts of a diff are bounded, and together hold every character of both texts", () => {
  const line = fc
    .tuple(fc.constantFrom("", "a ", "😀", "x😀", "y\u200b", "-- b", "\\"), fc.constantFrom(1, 1, 300, 30_000))
    .map(([text, times]) => `${text.repeat(times)}\n`);
  const text = fc.array(line, { maxLength: 8 }).map((lines) => lines.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      fc.pre(before !== after);
      const all = hunks(before, after, 100);
      const parts = Array.from({ length: readPart(all, 0, 0).parts }, (_, part) => readPart(all, part, 0).rows);
      for (const rows of parts) {
        assert.ok(rows.flatMap(({ text }) => text.match(/\u200b/g) ?? []).length <= 500);
        assert.ok(rows.length > 0 && rows.every(({ text }) => text.isWellFormed()));
        assert.ok(rows.map(({ text }) => text).join("").length <= LIMITS.reviewDiffChars.value + 1);
      }
      const without = (kind) =>
        parts
          .flat()
          .flatMap((row) => (row.kind === kind ? [] : row.text))
          .join("");
      assert.deepEqual(
        [without("added"), without("removed")],
        [before.replaceAll("\n", ""), after.replaceAll("\n", "")],
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("core's patches are split into their files, whatever the names and the text", async () => {
  const names = ["a b/ c.md", 'Zoë "q" 日本.md', "x b/y.md", "r\u202etl é.md", " lead.md"];
  const text = "x\rdiff --git a/no b/no\n-- a\n@@ b\nGIT binary patch\n\u2028diff --git c\n";
  const files = Object.fromEntries([
    ...names.map((name) => [name, text]),
    ["p.png", new Uint8Array([0, 255])],
    ["e.md", ""],
  ]);
  const vault = createWritableVault(createMemoryStore(files), { ifMatch: "overwrite" });
  const split = async (operation) => splitPatch((await vault.preview(operation)).diff);
  for (const path of names) {
    const [edit, ...others] = await split({ type: "append", path, content: "more" });
    assert.deepEqual([edit.action, edit.path, others], ["edit", path, []]);
    assert.match(hunksOf(edit)[0].lines.join("\n"), /^\+more/m);
    const [deletion] = await split({ type: "delete", path });
    assert.deepEqual([deletion.action, deletion.path], ["delete", path]);
    assert.equal(
      hunksOf(deletion)[0]
        .lines.map((line) => `${line.slice(1)}\n`)
        .join(""),
      text,
    );
    assert.deepEqual(await split({ type: "move", path, destination: `new/${path}` }), [
      { action: "move", from: path, path: `new/${path}`, diff: "" },
    ]);
    assert.deepEqual(await split({ type: "write", path: `new/${path}`, content: "" }), [
      { action: "create", path: `new/${path}`, diff: "" },
    ]);
  }
  assert.deepEqual(await split({ type: "delete", path: "p.png" }), [
    { action: "delete", path: "p.png", diff: undefined },
  ]);
});
