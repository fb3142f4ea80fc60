import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { LIMITS } from "@vault/core";
import { buildCache, openVault, openWritableVault } from "@vault/core/node";
import { connect, temporaryFolder } from "../../testing/connect.ts";
import { cidFont, LOCKED, pdfOf, setLimit } from "../../testing/pdf.ts";

// A busy machine must not turn these answers into partial ones.
LIMITS.pdfWait.value = 60_000;

const placesOf = ({ results }) => results.map(({ path, page }) => (page ? `${path}#${page}` : path));
const asking = (v) => async (query, rest) => placesOf(await v.call("search_passages", { query, ...rest }));

const FILES = {
  "Papers/Pilot.pdf": pdfOf(["Harbour dues", { stream: "" }, "Tides\nAnchoring in kelp needs a fisher-\nman anchor"]),
  "Log.md": "#sea We anchored off the harbour.",
};

test("the pages of PDFs are ranked among the notes", async (t) => {
  const v = await connect(t, FILES);
  const ask = asking(v);
  const { results, scan } = await v.call("search_passages", { query: "how to anchor in kelp" });
  assert.deepEqual([placesOf({ results }), scan], [["Papers/Pilot.pdf#3", "Log.md"], undefined]);
  assert.match(results[0].text, /Anchoring in kelp/);
  assert.deepEqual(await ask("fisherman"), ["Papers/Pilot.pdf#3"]);
  assert.deepEqual(await ask("pilot"), ["Papers/Pilot.pdf#1"]);
  assert.deepEqual(
    await ask(undefined, { like: "Log.md" }).then((places) => places[0].split("#")[0]),
    "Papers/Pilot.pdf",
  );
  assert.deepEqual(await ask("harbour", { directory: "Papers" }), ["Papers/Pilot.pdf#1"]);
  for (const filter of ["path:Papers", "file:.pdf", "-tag:sea", "kelp", "line:(harbour dues)"])
    assert.deepEqual(await ask("harbour", { filter }), ["Papers/Pilot.pdf#1"], filter);
  for (const filter of ["tag:sea", "-path:Papers", "-kelp", "[x] OR task:a OR file:Log"])
    assert.deepEqual(await ask("harbour", { filter }), ["Log.md"], filter);
});

test("a book gives its three best pages, also in a script without spaces", async (t) => {
  const pages = Array.from({ length: 40 }, (_, n) =>
    n % 5 ? `Page ${n}` : `Reefing ${"x ".repeat(n / 5)}${"and so on ".repeat(9)}`,
  );
  const japanese = pdfOf([{ stream: "" }, { stream: "BT /F 9 Tf 9 99 Td <93fa967b> Tj ET" }], {
    font: cidFont("90ms-RKSJ-H"),
  });
  const ask = asking(await connect(t, { "Book.pdf": pdfOf(pages), "J.pdf": japanese }));
  assert.deepEqual(await ask("reef"), ["Book.pdf#1", "Book.pdf#6", "Book.pdf#11"]);
  assert.deepEqual(await ask("日本"), ["J.pdf#2"]);
});

test("without the group, PDFs change no answer, even after another question has read them", async (t) => {
  const query = { query: "anchor kelp harbour" };
  const alone = await (await connect(t, { "Log.md": FILES["Log.md"] })).call("search_passages", query);
  const v = await connect(t, { ...FILES, "Torn.pdf": "" }, { tools: ["standard"] });
  assert.deepEqual(await v.call("search_passages", query), alone);
  assert.equal((await v.vault.searchPassages({ ...query, includePdfs: true })).results[0].page, 3);
  assert.deepEqual(await v.call("search_passages", query), alone);
});

for (const freshness of ["watch", "sweep"]) {
  test(`answers follow PDFs that change, move and go, by ${freshness}`, async (t) => {
    const v = await connect(t, { "A.pdf": pdfOf(["kelp"]) }, { open: freshness === "sweep" ? { freshness } : {} });
    const ask = asking(v);
    const at = (name) => path.join(v.directory, name);
    assert.deepEqual(await ask("kelp"), ["A.pdf#1"]);
    fs.writeFileSync(at("A.pdf"), pdfOf(["sand"]));
    assert.deepEqual([await ask("kelp"), await ask("sand")], [[], ["A.pdf#1"]]);
    fs.renameSync(at("A.pdf"), at("B.pdf"));
    assert.deepEqual(await ask("sand"), ["B.pdf#1"]);
    fs.rmSync(at("B.pdf"));
    assert.deepEqual(await ask("sand"), []);
  });
}

test("a hidden PDF lends no word and sways no score, and an excluded one is left out", async (t) => {
  const files = { ...FILES, "Old/E.pdf": pdfOf(["kelp"]), ".obsidian/app.json": '{"userIgnoreFilters":["Old/"]}' };
  const hidden = { "Hush/A.pdf": pdfOf(["kelp harbor covert"]), "Hush/Torn.pdf": "" };
  const v = await connect(t, { ...files, ...hidden }, { open: { hide: ["Hush"] } });
  const without = await connect(t, files);
  for (const query of ["kelp", "harbor", "covert"])
    assert.deepEqual(await v.call("search_passages", { query }), await without.call("search_passages", { query }));
  assert.deepEqual(await asking(v)("kelp"), ["Papers/Pilot.pdf#3"]);
  assert.ok((await asking(v)("kelp", { includeExcluded: true })).includes("Old/E.pdf#1"));
  await v.refuses("vault_path.protected", "pdf_read", { path: "Hush/A.pdf" });
});

test("scanned, encrypted and torn files are reported, and fail no search", async (t) => {
  const bad = {
    "x/Scan.pdf": pdfOf([{ stream: "" }]),
    "x/Locked.pdf": pdfOf(["kelp"], { trailer: LOCKED }),
    "x/Torn.pdf": "%PDF-1.4\n",
  };
  const v = await connect(t, { ...FILES, ...bad });
  const { results, scan } = await v.call("search_passages", { query: "kelp" });
  assert.deepEqual([results.length, scan.incomplete, scan.scanned, scan.total], [1, true, 2, 5]);
  assert.equal(scan.note, "Encrypted PDFs: 1. Scanned PDFs, with little or no text: 1. Damaged PDFs: 1.");
  assert.equal((await v.call("search_passages", { query: "kelp", directory: "Papers" })).scan, undefined);
});

test("a PDF past a limit is searched in part, and says so", async (t) => {
  setLimit(t, "pdfPages", 2);
  const { results, scan } = await (await connect(t, { "A.pdf": pdfOf(["a", "kelp", "kelp"]) })).call(
    "search_passages",
    { query: "kelp" },
  );
  assert.deepEqual(placesOf({ results }), ["A.pdf#2"]);
  assert.match(scan.problems[0].reason, /first 2 of its 3 pages/);
});

test("each answer counts the PDFs that it lacks, until all have been read", async (t) => {
  setLimit(t, "pdfWait", 20);
  const v = await connect(t, Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`${n}.pdf`, pdfOf(["kelp"])])));
  const lacking = [];
  do {
    const { total, scan } = await v.call("search_passages", { query: "kelp" });
    lacking.push(60 - total);
    assert.equal(
      scan?.incomplete && scan.note.split(".")[0],
      total < 60 ? `PDFs not read yet: ${60 - total} of 60` : undefined,
    );
  } while (lacking.at(-1) > 0);
  assert.ok(lacking.length > 1);
});

const cached = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), "latin1"))
    .join();

test("the text is cached for the next start, and leaves the cache with a permanent delete", async () => {
  const directory = temporaryFolder({ ...FILES, "Gone.pdf": pdfOf(["covert kelp"]) });
  const cacheDirectory = temporaryFolder();
  const request = { query: "kelp", includePdfs: true };
  const first = await openVault(directory, { cacheDirectory });
  const answer = await first.searchPassages(request);
  await first.close();
  assert.match(cached(cacheDirectory), /covert/);
  // With no thread, only the cache can give the text.
  const options = { cacheDirectory, workerFile: false, permanentDelete: true, ifMatch: "overwrite" };
  const second = await openWritableVault(directory, options);
  assert.deepEqual(await second.searchPassages(request), answer);
  await second.apply({ type: "delete", path: "Gone.pdf", permanent: true });
  assert.doesNotMatch(cached(cacheDirectory), /covert/);
  await second.close();
  assert.doesNotMatch(cached(cacheDirectory), /covert/);
  assert.match(cached(cacheDirectory), /Harbour dues/);
});

test("the cache is built ahead with PDFs only on request", async () => {
  const directory = temporaryFolder({ ...FILES, "a.txt": "kelp" });
  const cacheDirectory = temporaryFolder();
  await setTimeout(60);
  for (const includePdfs of [false, true]) {
    const vault = await openVault(directory, { cacheDirectory });
    assert.deepEqual(await buildCache(vault, { includePdfs }), { notes: 1, ...(includePdfs && { pdfs: 1 }) });
    await vault.close();
    assert.equal(/Harbour dues/.test(cached(cacheDirectory)), includePdfs);
  }
});
