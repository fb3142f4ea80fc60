import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { LIMITS } from "@vault/core";
import { createVaultServer, OUTPUT_FORMS } from "../../index.ts";
import { connect, connectClient } from "../../testing/connect.ts";
import { cidFont, LOCKED, pdfOf, setLimit } from "../../testing/pdf.ts";

const lines = (count, word) => Array.from({ length: count }, (_, n) => `${word} "line" ${n}`).join("\n");

test("a range of pages is read from the file as it is now", async (t) => {
  const v = await connect(t, { "a/B.PDF": pdfOf(["One\nand more", "Two", "Three"]), "N.md": "" });
  const read = (range) => v.call("pdf_read", { path: "a/B.PDF", ...range });
  assert.deepEqual(await read({ endPage: 2 }), {
    path: "a/B.PDF",
    totalPages: 3,
    pages: [
      { page: 1, text: "One\nand more" },
      { page: 2, text: "Two" },
    ],
  });
  assert.deepEqual((await read({ startPage: 3, endPage: 9 })).pages, [{ page: 3, text: "Three" }]);
  assert.match((await v.refuses("input.invalid", "pdf_read", { path: "a/B.PDF", startPage: 4 })).message, /page 3/);
  await v.refuses("input.invalid", "pdf_read", { path: "a/B.PDF", startPage: 2, endPage: 1 });
  await v.refuses("input.invalid", "pdf_read", { path: "a/B.PDF", startCharacter: 99 });
  await v.refuses("input.invalid", "pdf_read", { path: "N.md" });
  fs.writeFileSync(`${v.directory}/a/B.PDF`, pdfOf(["New"]));
  assert.deepEqual((await read()).pages, [{ page: 1, text: "New" }]);
});

test("following nextPage gives all of the text, and no answer is cut, for any client and form", async (t) => {
  const pages = [lines(20, "a"), lines(1_000, "long"), ...Array.from({ length: 30 }, (_, n) => lines(60, `p${n}`))];
  const { vault } = await connect(t, { "Book.pdf": pdfOf(pages) });
  const forms = [
    ...OUTPUT_FORMS.map((output) => [{ output, maxChars: 6_000 }]),
    [{ output: "auto" }, "codex-mcp-client"],
  ];
  for (const [options, name] of forms) {
    const client = await connectClient(
      createVaultServer({ vault, mode: "read-only", tools: ["pdf"], ...options }),
      name,
    );
    const texts = pages.map(() => "");
    for (let next = { startPage: 1 }; next.startPage; ) {
      const { content, structuredContent } = await client.raw("pdf_read", { path: "Book.pdf", ...next });
      assert.doesNotMatch(content[0]?.text ?? "", /truncated/);
      if (options.output === "markdown") break;
      const result = structuredContent ?? JSON.parse(content[0].text);
      for (const { page, text } of result.pages) texts[page - 1] += text;
      next = { startPage: result.nextPage, startCharacter: result.nextCharacter };
    }
    if (options.output !== "markdown") assert.deepEqual(texts, pages);
  }
});

test("Japanese, Chinese and Korean are read through character maps", async (t) => {
  const showing = (hex, font) => pdfOf([{ stream: `BT /F 9 Tf 9 99 Td <${hex}> Tj ET` }], { font });
  const v = await connect(t, {
    "日本.pdf": showing("93fa967b", cidFont("90ms-RKSJ-H")),
    "中文.pdf": showing("d6d0cec4", cidFont("GBK-EUC-H", "GB1")),
    "한글.pdf": showing("d55cae00", cidFont("UniKS-UCS2-H", "Korea1")),
    "Unknown map.pdf": showing("93fa967b", cidFont("No-Such-H")),
    "No letters.pdf": showing("000100020003", cidFont("Identity-H", "Identity")),
  });
  for (const text of ["日本", "中文", "한글"]) {
    const path = `${text}.pdf`;
    assert.deepEqual(await v.call("pdf_read", { path }), { path, totalPages: 1, pages: [{ page: 1, text }] });
  }
  assert.equal((await v.call("pdf_read", { path: "Unknown map.pdf" })).warnings[0].code, "pdf_damaged");
  assert.equal((await v.call("pdf_read", { path: "No letters.pdf" })).warnings[0].code, "pdf_garbled");
});

test("zeros after a file's end do not make it torn", async (t) => {
  const v = await connect(t, { "Filled.pdf": Buffer.concat([pdfOf(["One"]), Buffer.alloc(10_000)]) });
  const { pages, warnings } = await v.call("pdf_read", { path: "Filled.pdf" });
  assert.deepEqual([pages, warnings], [[{ page: 1, text: "One" }], undefined]);
});

test("a scanned, encrypted, torn or oversized file says so", async (t) => {
  const whole = pdfOf(["One", "Two"]);
  const picture = { stream: "BI /W 1 /H 1 /BPC 8 /CS /G ID x EI" };
  const v = await connect(t, {
    "Scan.pdf": pdfOf([picture, picture, "Typed", picture]),
    "Locked.pdf": pdfOf(["Secret"], { trailer: LOCKED }),
    "Empty.pdf": "",
    "Page.pdf": "<html>Please log in</html>",
    "Half.pdf": whole.subarray(0, 300),
    "Tail.pdf": whole.subarray(0, -20),
    "Stream.pdf": pdfOf(["One", { stream: "not deflated", filter: "/FlateDecode" }, "Three"]),
    "Huge.pdf": "",
  });
  const warningsOf = async (path) =>
    (await v.call("pdf_read", { path })).warnings.map(({ code, message }) => `${code} ${message}`).join("\n");
  assert.match(await warningsOf("Scan.pdf"), /^pdf_no_text Pages 1-2, 4: no text: scanned.*$/);
  assert.match(await warningsOf("Tail.pdf"), /^pdf_damaged The file is cut short.*$/);
  assert.match(await warningsOf("Stream.pdf"), /^pdf_damaged Page 2: .*$/);
  await v.refuses("pdf_read.encrypted", "pdf_read", { path: "Locked.pdf" });
  for (const path of ["Empty.pdf", "Page.pdf", "Half.pdf"]) await v.refuses("pdf_read.damaged", "pdf_read", { path });
  fs.truncateSync(`${v.directory}/Huge.pdf`, LIMITS.pdfBytes.value + 1);
  await v.refuses("vault_read.too_large", "pdf_read", { path: "Huge.pdf" });
});

for (const [limit, value, filling, megabytes] of [
  ["pdfPageTime", 1_000, "q Q ", 100],
  ["pdfMemory", 128 * 2 ** 20, " ", 600],
]) {
  test(`a page that passes ${limit} is named, and the others can be read and found`, async (t) => {
    setLimit(t, limit, value);
    const stream = deflateSync(deflateSync(Buffer.alloc(megabytes * 2 ** 20, filling), { level: 1 })).toString(
      "latin1",
    );
    const v = await connect(t, { "A.pdf": pdfOf(["One", { stream, filter: "[/FlateDecode/FlateDecode]" }, "Three"]) });
    const { pages, nextPage, warnings } = await v.call("pdf_read", { path: "A.pdf" });
    assert.deepEqual([pages.map(({ text }) => text), nextPage, warnings[0].code], [["One", ""], 3, "pdf_too_complex"]);
    assert.equal((await v.call("pdf_read", { path: "A.pdf", startPage: 3 })).pages[0].text, "Three");
    setLimit(t, "pdfWait", 60_000);
    const { results, scan } = await v.call("search_passages", { query: "three" });
    assert.equal(results[0].page, 3);
    assert.match(scan.problems[0].reason, /^Page 2: not read/);
  });
}

test("a PDF's scripts and addresses are left alone", async (t) => {
  let requests = 0;
  const site = http.createServer((_, response) => response.end(String(++requests))).listen(0, "127.0.0.1");
  await new Promise((resolve) => site.once("listening", resolve));
  t.after(() => site.close());
  const url = `http://127.0.0.1:${site.address().port}/`;
  const catalog = `/OpenAction<</S/JavaScript/JS(fetch("${url}"))/Next<</S/URI/URI(${url})>>>>`;
  const v = await connect(t, {
    "A.pdf": pdfOf(["Text"], { catalog }),
    "B.pdf": pdfOf(["Text"], { font: cidFont(url.replaceAll("/", "#2F")) }),
  });
  assert.equal((await v.call("pdf_read", { path: "A.pdf" })).pages[0].text, "Text");
  await v.call("pdf_read", { path: "B.pdf" });
  assert.equal(requests, 0);
});

test("a cancelled read holds up no other", async (t) => {
  const { vault } = await connect(t, { "A.pdf": pdfOf(["One"]) });
  const stop = new AbortController();
  const cancelled = vault.readPdf({ path: "A.pdf" }, { signal: stop.signal });
  setTimeout(() => stop.abort(), 10);
  await assert.rejects(cancelled, { code: "call.cancelled" });
  assert.equal((await vault.readPdf({ path: "A.pdf" })).totalPages, 1);
});

test("without threads, a PDF is refused with the reason, and a search says so", async (t) => {
  const v = await connect(
    t,
    { "A.pdf": pdfOf(["kelp"]), "B.pdf": "", "N.md": "kelp" },
    { open: { workerFile: false } },
  );
  await v.refuses("pdf_read.unavailable", "pdf_read", { path: "A.pdf" });
  const { total, scan } = await v.call("search_passages", { query: "kelp" });
  assert.deepEqual([total, scan.incomplete, scan.problems.length], [1, true, 2]);
});

test("refusals and help point to pdf_read only where the group is on", async (t) => {
  for (const tools of [["standard"], ["standard", "pdf"]]) {
    const v = await connect(t, { "A.PDF": pdfOf(["One"]) }, { tools });
    const uri = `obsidian-vault://attachment/A.PDF?version=${encodeURIComponent(v.version("A.PDF"))}`;
    const texts = [
      (await v.refuses("vault_read_binary.unsupported_pdf", "vault_read_binary", { path: "A.PDF" })).message,
      (await v.refuses("vault_read_binary.unsupported_pdf", "vault_read_binary", { path: "A.PDF", as: "link" }))
        .message,
      (await v.refuses("vault_read.not_text", "vault_read", { path: "A.PDF" })).message,
      await v.client.readResource({ uri }).catch(({ message }) => message),
      (await v.call("obsidian_help", { topic: "binary" })).text,
      (await v.call("obsidian_help", { topic: "search_passages" })).text,
    ];
    for (const text of texts) assert.equal(text.includes("pdf_read"), tools.includes("pdf"), text);
  }
});

test("a large stream is read, and one that unpacks to over a quarter of the cap on memory is not", async (t) => {
  setLimit(t, "pdfPageTime", 60_000);
  setLimit(t, "pdfMemory", 256 * 2 ** 20);
  const page = (megabytes) => ({
    stream: deflateSync("BT /F 4 Tf 20 99 Td (Text) Tj ET".padStart(megabytes * 2 ** 20)).toString("latin1"),
    filter: "/FlateDecode",
  });
  const v = await connect(t, { "A.pdf": pdfOf([page(5), page(65)]) });
  const { pages, warnings } = await v.call("pdf_read", { path: "A.pdf" });
  assert.deepEqual([pages.map(({ text }) => text), warnings[0].code], [["Text", ""], "pdf_too_complex"]);
});
