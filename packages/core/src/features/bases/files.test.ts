import assert from "node:assert/strict";
import { test } from "node:test";
import { openVault } from "../../node/open-vault.ts";
import { temporaryFolder, writeFiles } from "../../testing/fixtures.ts";
import { assertCells, basesOver, query } from "./testing/query.ts";

const files = {
  "Row.md":
    '---\ntags: [Crop/root]\nbed: "[[Bed|the bed]]"\nplain: "[b](Bed.md)"\n---\n![[map.png]] [[Bed#Soil]] [[Gone]] [x](Plot/Shed.md) #wet [[Secret]]\n',
  "Plot/Bed.md": '---\nnext: "[[./Shed]]"\n---\n[[Row]] [[Row|again]]',
  "Plot/Shed.md": "[[Row]]",
  "A.md": "[row](Row.md)",
  "map.png": "12345",
  "Private/Secret.md": "[[Row]]",
};
const bases = basesOver(files, { hide: ["Private"] });

test("a file has its fields, and only a note's name drops the extension", () =>
  assertCells(bases, [
    ['[file("Bed")].map([value.name, value.fullname, value.folder, value.ext])', [["Bed", "Bed.md", "Plot", "md"]]],
    ['[file("map.png")].map([value.name, value.basename, value.size])', [["map.png", "map", 5]]],
    ['[file.file, file["name"], file.folder, file.mtime.isType("date")]', ["Row.md", "Row", "/", true]],
    ['[file.hasProperty("BED"), file.hasProperty("x"), file("map.png").properties]', [true, false, {}]],
    ['["Plot", "/Plot/", "", "Plo"].map(file("Bed").inFolder(value))', [true, true, true, false]],
    ["file.colour", /Cannot find "colour" on type file/],
  ]));

test("tags match their parents, in any case and with or without a hash", () =>
  assertCells(bases, [
    ["file.tags + tags", ["#Crop/root", "#wet", "Crop/root"]],
    ['["crop", "#WET", "cro", "root", "wet/x"].map(file.hasTag("no", value))', [true, true, false, false, false]],
    ['[file.tags.contains("crop"), tags.contains("#crop"), tags.contains("wet")]', [true, true, false]],
  ]));

test("links come from properties, then the body, then embeds", () =>
  assertCells(bases, [
    ["file.links.slice(0, 3)", ["[[Bed|the bed]]", "[[Bed.md|b]]", "[[Bed#Soil|Bed > Soil]]"]],
    ["[file.links[-1], file.embeds]", ["[[map.png|map.png]]", ["[[map.png|map.png]]"]]],
    ["file.backlinks", ["[[Plot/Bed.md|Bed]]", "[[Plot/Shed.md|Shed]]", "[[A.md|A]]"]],
  ]));

test("links are equal when they lead to one file, and unresolved ones by their text", () =>
  assertCells(bases, [
    ['[link("plot/bed#x"), file("Bed"), "[[Bed]]", link("Shed")].map(bed == value)', [true, true, true, false]],
    ['[link("Row") == this, link("Gone") == link("Gone"), link("Gone") == link("Lost")]', [true, true, false]],
    ['["Bed", "Gone", "Lost", link("A"), file("map.png")].map(file.hasLink(value))', [true, true, false, false, true]],
    ['[bed.linksTo(file), bed.linksTo("A"), link("Gone").linksTo(file)]', [true, false, false]],
    ["[bed, link(bed, 'other'), bed].unique().length", 2],
  ]));

test("a link is resolved from the file that holds it, and has the methods of its target's text", () =>
  assertCells(bases, [
    ["bed.asFile().properties.next.asFile().path", "Plot/Shed.md"],
    [
      '[bed.lower(), bed.isType("link"), plain.isType("string"), "in " + bed]',
      ["bed", true, true, "in [[Bed|the bed]]"],
    ],
    ['[file.asLink("me"), link(file), link("[[A|b]]")]', ["[[Row.md|me]]", "[[Row.md]]", "[[A|b]]"]],
  ]));

test("a hidden file is no row, no target and no `this`", async () => {
  await assertCells(bases, [['[file("Secret"), file("Private/Secret.md")]', [null, null]]]);
  assert.equal((await query(bases, {})).total, 5);
  await assert.rejects(query(bases, {}, { this: "Private/Secret.md" }), { code: "vault_path.protected" });
});

test("notes are read only when an expression needs them", async () => {
  const broken = basesOver({ "A.md": "---\na: [\n---\n", "B.md": "---\na: 1\n---\n" });
  assert.equal((await query(broken, { filters: "file.size > 0" })).scan, undefined);
  const { total, scan } = await query(broken, { filters: 'file.name == "A" || a == 1' });
  assert.deepEqual([total, scan.problems[0].path], [2, "A.md"]);
});

test("a query sees what was written just before it", async (t) => {
  const directory = temporaryFolder({ "A.md": "", "B.md": "" });
  const vault = await openVault(directory);
  t.after(() => vault.close());
  const base = { filters: "file.hasLink(this) && n > 0" };
  assert.equal((await query(vault, base, { this: "A.md" })).total, 0);
  writeFiles(directory, { "B.md": "---\nn: 1\n---\n[[A]]" });
  assert.equal((await query(vault, base, { this: "A.md" })).total, 1);
});
