import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import * as fc from "fast-check";
import { failure, folderView, memoryView, temporaryFolder, writeFiles } from "../../testing/fixtures.ts";
import { vaultOver } from "../../vault/vault.ts";

const NOTES = {
  "Trips.md": "# Booking\nBook early.\n\n# Money\n## Refunds\nSend the receipts to the treasurer within a month.\n",
  "Garden/Compost.md":
    "---\naliases: [Muck]\ntags: [soil]\n---\nTurn the heap weekly. Worms like peelings and cardboard.\n",
  "Garden/Wormery.md": "Feed the worms peelings, with damp cardboard as bedding.\n",
  "Links.md": 'See [the shop](https://example.com/zeppelin/treasurer) for <span class="airship">flashcards</span>.\n',
};

const vaultOf = (files = NOTES, options = {}) => vaultOver(memoryView(files, options), {});
const paths = async (vault, request) => (await vault.searchPassages(request)).results.map(({ path }) => path);
const filler = (count) => Array.from({ length: count }, (_, n) => `Row ${n} was weeded on a dry day.`).join(" ");

test("a question gets the passage that answers it, at an address that a read takes", async () => {
  const vault = vaultOf();
  const { results } = await vault.searchPassages({ query: 'path:x -(who "gets /my receipt?' });
  const [{ score, ...found }] = results;
  const text = "Send the receipts to the treasurer within a month.";
  assert.deepEqual(found, { path: "Trips.md", heading: ["Money", "Refunds"], line: 6, text });
  assert.ok(score > 0 && score < 1);
  assert.equal(
    (await vault.read({ path: found.path, targetType: "heading", target: found.heading })).result,
    `${text}\n`,
  );
});

for (const [what, query, expected] of [
  ["an alias", "muck", ["Garden/Compost.md"]],
  ["another ending", "booked", ["Trips.md"]],
  ["a missing letter", "tresurer", ["Trips.md"]],
  ["swapped letters", "haep", ["Garden/Compost.md"]],
  ["a wrong first letter", "xompost", ["Garden/Compost.md"]],
  ["a word written apart", "flash cards", ["Links.md", "Garden/Wormery.md", "Garden/Compost.md"]],
  ["a compound", "heapturner", ["Garden/Compost.md"]],
  ["a word that is only in a URL or a tag of HTML", "zeppelin airship", []],
  ["stop words beside an unknown word", "what is the quasar", []],
  ["marks alone", "?!", []],
]) {
  test(`asking with ${what} finds ${expected[0] ?? "nothing"}`, async () =>
    assert.deepEqual(await paths(vaultOf(), { query }), expected));
}

test("a slip that one note shares still finds the notes with the right spelling", async () => {
  const files = Object.fromEntries(Array.from({ length: 8 }, (_, n) => [`${n}.md`, "Read about a zettelkasten."]));
  const vault = vaultOf({ ...files, "Zettelkasten.md": "A box of slips.", "Slip.md": "My zettlekasten." });
  assert.equal((await paths(vault, { query: "zettlekasten" }))[0], "Zettelkasten.md");
});

test("words that a template puts into every note still find a name, and stop words do not outweigh them", async () => {
  const template = "## Meetings\n## Agenda\n";
  const days = Array.from({ length: 200 }, (_, n) => [`${n}.md`, template]);
  const vault = vaultOf({
    ...Object.fromEntries(days),
    "Diary.md": `${template}How do I sleep? I lost my hat, and I found my hat.`,
    "Meeting agenda.md": `${template}${filler(5)}`,
  });
  const { results } = await vault.searchPassages({ query: "how do I write my meeting's agenda?" });
  assert.equal(results[0].path, "Meeting agenda.md");
  assert.ok(results.every(({ score }) => score >= 0 && score <= 1));
});

test("a long note is found by one part, which is its passage", async () => {
  const sections = Array.from(
    { length: 40 },
    (_, n) => `## Week\n${filler(20)} ${n === 31 ? "The pump needs a new valve." : ""}`,
  );
  const vault = vaultOf({ "Log.md": sections.join("\n\n"), "Pump.md": "It is green.", "Bike.md": filler(9) });
  const { results } = await vault.searchPassages({ query: "which new valve does the pump need" });
  assert.deepEqual([results[0].path, results[0].heading], ["Log.md", ["Week (#32)"]]);
  assert.match(results[0].text, /^Row \d+ .{400,}valve\.$/);
});

test("a note that is found by its name shows its body, and one found by a property shows that", async () => {
  const vault = vaultOf({ "Dune.md": "---\nauthor: Frank Herbert\n---\n# Dune\n\nSand and spice.\n", "Empty.md": "" });
  const shown = async (query) => (await vault.searchPassages({ query })).results.map(({ line, text }) => [line, text]);
  assert.deepEqual(await shown("dune"), [[6, "Sand and spice."]]);
  assert.deepEqual(await shown("herbert"), [[2, "author: Frank Herbert"]]);
  assert.deepEqual(await shown("empty"), [[1, ""]]);
});

test("a BOM, CRLF and CR change no answer", async () => {
  const ask = (change) =>
    vaultOf(Object.fromEntries(Object.entries(NOTES).map(([path, text]) => [path, change(text)]))).searchPassages({
      query: "worms and receipts in soil",
    });
  const clean = await ask((text) => text);
  assert.deepEqual(await ask((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`), clean);
  assert.deepEqual(await ask((text) => text.replaceAll("\n", "\r")), clean);
});

test("ten results fit in 8 KB, and each is the note's own text from its line on", () => {
  const bits = [
    "kale ",
    "Капуста растёт. ",
    "甘蓝很好。",
    "🌱",
    '"\\"\t',
    "\n",
    "\n\n",
    "\n# Bed\n",
    "x".repeat(300),
    filler(30),
  ];
  const note = fc.array(fc.constantFrom(...bits), { minLength: 20, maxLength: 120 }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(fc.array(note, { minLength: 10, maxLength: 10 }), async (texts) => {
    const files = Object.fromEntries(texts.map((text, n) => [`Огород/Kale ${n}.md`, text]));
    const answer = await vaultOf(files).searchPassages({ query: "kale капусты 甘蓝" });
    assert.equal(answer.results.length, 10);
    assert.ok(Buffer.byteLength(JSON.stringify(answer)) <= 8_000);
    for (const { path, line, text } of answer.results) {
      const rest = files[path].split("\n").slice(line - 1);
      assert.ok(text.isWellFormed() && rest.join("\n").includes(text) && rest[0].includes(text.split("\n")[0]));
    }
  });
  return fc.assert(property, { seed: 17, numRuns: 15 });
});

test("like finds a note's relatives, and not the note", async () =>
  assert.deepEqual(await paths(vaultOf(), { like: "Garden/Compost.md" }), ["Garden/Wormery.md"]));

test("a folder, a filter and a page choose among the results, and change no score", async () => {
  const vault = vaultOf();
  const query = "worms in the heap, receipts";
  const { results, total } = await vault.searchPassages({ query });
  const only = (test) => results.filter(({ path }) => test.test(path));
  assert.equal(total, 3);
  assert.deepEqual((await vault.searchPassages({ query, directory: "Garden" })).results, only(/^Garden/));
  assert.deepEqual((await vault.searchPassages({ query, filter: "-tag:soil" })).results, only(/Wormery|Trips/));
  const page = await vault.searchPassages({ query, limit: 1, offset: 1 });
  assert.deepEqual(page, { total, nextOffset: 2, results: [results[1]] });
  assert.deepEqual((await vault.searchPassages({ query, offset: 9 })).results, []);
});

test("excluded files are left out and counted, unless they are asked for", async () => {
  const vault = vaultOf({ ...NOTES, ".obsidian/app.json": '{"userIgnoreFilters": ["Garden/"]}' });
  assert.deepEqual(await vault.searchPassages({ query: "worms" }), { total: 0, results: [], excluded: 2 });
  assert.equal((await paths(vault, { query: "worms", includeExcluded: true })).length, 2);
  assert.equal((await vault.searchText({ query: "worms quasar" })).closest, undefined);
});

test("a hidden or deleted note lends no word and no statistic", async (t) => {
  const secret = { "Private/Pay.md": "Die Würmer und der Zeppelin sind nicht hier. Worms worms tresurer receipts." };
  const ask = (vault) =>
    Promise.all(
      [{ query: "zepelin" }, { query: "tresurer" }, { query: "die worms" }, { like: "Trips.md" }].map((request) =>
        vault.searchPassages(request),
      ),
    );
  const expected = await ask(vaultOf());
  const hiding = vaultOf({ ...NOTES, ...secret }, { hide: ["Private"] });
  assert.deepEqual(await ask(hiding), expected);
  await failure("vault_path.protected", hiding.searchPassages({ like: "Private/Pay.md" }));

  const directory = temporaryFolder({ ...NOTES, ...secret });
  const vault = vaultOver(folderView(directory), {});
  t.after(vault.close);
  assert.notDeepEqual(await ask(vault), expected);
  fs.rmSync(`${directory}/Private`, { recursive: true });
  assert.deepEqual(await ask(vault), expected);
  writeFiles(directory, { "Trips.md": "Swarming starts in May." });
  assert.deepEqual(await paths(vault, { query: "when do swarms start" }), ["Trips.md"]);
});

test("a request that cannot be answered says why", async () => {
  const vault = vaultOf({ ...NOTES, "a.txt": "worms" });
  for (const request of [
    {},
    { query: " " },
    { query: "a", like: "Trips.md" },
    { like: "a.txt" },
    { query: "a ".repeat(9_000) },
  ]) {
    await failure("input.invalid", vault.searchPassages(request));
  }
  await failure("vault_read.not_found", vault.searchPassages({ like: "Trip.md" }));
  await failure("search_text.invalid_query", vault.searchPassages({ query: "worms", filter: "(" }));
});

test("an exact search that finds nothing, and only that, points to the closest notes", async () => {
  const view = memoryView(NOTES);
  const vault = vaultOver(view, {});
  const closest = async (query, rest) => (await vault.searchText({ query, ...rest })).closest?.map(({ path }) => path);
  for (const query of ["worms", "tag:worms", "/wormz/", "path:worms", "-e"])
    assert.equal(await closest(query), undefined);
  assert.equal(await closest("worms", { offset: 5 }), undefined);
  assert.equal(view.facts.indexes.latest({ name: "passage index" }), undefined);
  assert.deepEqual(await closest("how often should I turn the compost"), ["Garden/Compost.md"]);
  assert.deepEqual(await closest("receipts bedding", { directory: "Garden" }), ["Garden/Wormery.md"]);
  assert.equal((await closest("worms receipts shop")).length, 3);
  assert.equal(await closest("quasar"), undefined);
});

test("a canvas is found by its cards and not by its JSON, at the line of the card", async () => {
  const cards = [
    { id: "a", type: "text", text: `${filler(60)}\n`.repeat(2), color: "zeppelin" },
    { id: "b", type: "text", text: 'Moor the "dinghy"\nat the quay.' },
  ];
  const vault = vaultOf({
    ...NOTES,
    "Plan.canvas": `{"nodes":[\n${cards.map((card) => JSON.stringify(card)).join(",\n")}\n]}`,
  });
  const [{ path, heading, line, text }] = (await vault.searchPassages({ query: "mooring dinghies" })).results;
  assert.deepEqual([path, heading, line, text], ["Plan.canvas", [], 3, 'Moor the "dinghy"\nat the quay.']);
  assert.deepEqual(await paths(vault, { query: "zeppelin nodes" }), []);
  assert.deepEqual(await paths(vault, { query: "dinghy", filter: "-path:Garden" }), ["Plan.canvas"]);
  assert.deepEqual(await paths(vault, { query: "dinghy", filter: "tag:soil" }), []);
});
