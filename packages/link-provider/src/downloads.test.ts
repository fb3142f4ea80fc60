import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import contentDisposition from "content-disposition";
import * as fc from "fast-check";
import { lacks } from "../../core/src/testing/lacks.ts";
import { toNodeListener } from "./index.ts";
import { fixture } from "./testing/fixture.ts";

const GLOBAL_CLASSES = [Request, Response];
const NOISE = createHash("shake128", { outputLength: 1_200_000 }).digest();
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

/** Serves a handler on loopback, as behind a proxy that ends TLS, and returns a `fetch` for its links. */
async function listen(t, handler) {
  const server = http.createServer(toNodeListener(handler)).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return (uri, init) => fetch(`http://127.0.0.1:${server.address().port}/${new URL(uri).search}`, init);
}

test("a link from readBinary downloads the file with safe headers, and HEAD gives the same ones", async (t) => {
  const v = await fixture(t, { "Sub/page.html": NOISE });
  const { uri } = await v.vault.readBinary({ path: "Sub/page.html", linkProvider: v.linksWith().provider });
  const [response, head] = [await v.get(uri), await v.get(uri, { method: "HEAD" })];
  assert.deepEqual(Object.fromEntries(response.headers), {
    "accept-ranges": "bytes",
    "cache-control": "no-store",
    "content-disposition": 'attachment; filename="page.html"',
    "content-length": "1200000",
    "content-security-policy": "default-src 'none'; sandbox",
    "content-type": "text/html",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
  });
  assert.ok(NOISE.equals(await bytesOf(response)));
  assert.deepEqual([[...head.headers], head.body, v.held.size], [[...response.headers], null, 0]);
});

test("an empty file is served, with a version too", async (t) => {
  const v = await fixture(t, { a: "" });
  for (const uri of [v.link("a"), v.link("a", await v.versionOf("a"))]) {
    const response = await v.get(uri);
    assert.deepEqual([response.status, await response.text()], [200, ""]);
  }
});

test("any range gives exactly its bytes, with a version or without", async (t) => {
  const v = await fixture(t, { a: NOISE });
  const uris = [v.link("a"), v.link("a", await v.versionOf("a"))];
  const offset = fc.oneof(fc.nat(NOISE.length - 1), fc.constantFrom(0, 65_535, 65_536, 262_143, 262_144));
  const property = fc.asyncProperty(fc.constantFrom(...uris), offset, offset, async (uri, start, length) => {
    const response = await v.get(uri, { headers: { Range: `bytes=${start}-${start + length}` } });
    const expected = NOISE.subarray(start, start + length + 1);
    assert.equal(response.status, 206);
    assert.equal(response.headers.get("Content-Range"), `bytes ${start}-${start + expected.length - 1}/1200000`);
    assert.ok(expected.equals(await bytesOf(response)));
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test("open, suffix, impossible, odd and conditional ranges follow HTTP", async (t) => {
  const v = await fixture(t, { a: "0123456789" });
  const version = await v.versionOf("a");
  const answer = async (headers) => {
    const response = await v.get(v.link("a", version), { headers });
    return [response.status, response.ok ? await response.text() : response.headers.get("Content-Range")];
  };
  assert.deepEqual(await answer({ Range: "bytes=7-" }), [206, "789"]);
  assert.deepEqual(await answer({ Range: "bytes=-2" }), [206, "89"]);
  assert.deepEqual(await answer({ Range: "bytes=-500" }), [206, "0123456789"]);
  assert.deepEqual(await answer({ Range: "bytes=-0" }), [416, "bytes */10"]);
  assert.deepEqual(await answer({ Range: "bytes=10-" }), [416, "bytes */10"]);
  assert.deepEqual(await answer({ Range: "bytes=7-", "If-Range": `"${version}"` }), [206, "789"]);
  assert.deepEqual(await answer({ Range: "bytes=7-", "If-Range": '"other"' }), [200, "0123456789"]);
  for (const Range of ["bytes=0-1,5-6", "bytes=x", "lines=20-"])
    assert.deepEqual(await answer({ Range }), [200, "0123456789"]);
  assert.equal(v.held.size, 0);
});

test("a versioned download breaks off before any byte that was written while it ran", async (t) => {
  const v = await fixture(t, { a: NOISE });
  const response = await v.get(v.link("a", await v.versionOf("a")));
  fs.writeFileSync(v.at("a"), Buffer.from(NOISE).fill(0, 700_000, 700_010), { flag: "r+" });
  const received = [];
  await assert.rejects(async () => {
    for await (const block of response.body) received.push(block);
  }, /changed/);
  const sent = Buffer.concat(received);
  assert.ok(sent.length > 0 && sent.equals(NOISE.subarray(0, sent.length)));
  assert.equal(v.held.size, 0);
});

test("a download outlives the replacement of its file, and fails if the file is cut short", {
  skip: lacks.replacingOpenFiles,
}, async (t) => {
  const v = await fixture(t, { a: NOISE, b: NOISE, next: "new" });
  const [replaced, cut] = [await v.get(v.link("a", await v.versionOf("a"))), await v.get(v.link("b"))];
  fs.renameSync(v.at("next"), v.at("a"));
  fs.truncateSync(v.at("b"), 10);
  assert.ok(NOISE.equals(await bytesOf(replaced)));
  await assert.rejects(bytesOf(cut), /changed/);
});

test("with several vaults, each link serves its own", async (t) => {
  const [home, work] = [await fixture(t, { a: "home" }), await fixture(t, { a: "work" })];
  const { provider, handler } = home.linksWith({ vaults: { home: home.vault, work: work.vault } });
  for (const vault of ["home", "work"]) {
    assert.equal(await (await handler(new Request(provider({ vault, path: "a" }).uri))).text(), vault);
  }
  for (const vault of [undefined, "constructor"])
    assert.throws(() => provider({ vault, path: "a" }), { code: "input.invalid" });
});

test("any file name stays text in the headers on the wire", async (t) => {
  const names = [
    'a"; filename="b.exe',
    "a\r\nSet-Cookie: x=1.zip",
    "café.zip",
    "庭 😀.zip",
    "100%25 a+b&c#.zip",
  ].filter((name) => !(lacks.oddNames && /[":]/.test(name)));
  const v = await fixture(t, Object.fromEntries(names.map((name) => [`Sub/${name}`, name])));
  const download = await listen(t, v.handler);
  for (const name of names) {
    const response = await download(v.link(`Sub/${name}`));
    const header = response.headers.get("Content-Disposition");
    assert.match(header, /^attachment; [ -~]+$/);
    assert.equal(contentDisposition.parse(header).parameters.filename, name);
    assert.deepEqual([await response.text(), response.headers.get("Set-Cookie")], [name, null]);
  }
});

test("a client that leaves midway lets go of the file", { timeout: 30_000 }, async (t) => {
  const v = await fixture(t, { a: "" });
  fs.truncateSync(v.at("a"), 2 ** 28);
  const response = await (await listen(t, v.handler))(v.link("a"));
  assert.equal(v.held.size, 1);
  await response.body.cancel();
  while (v.held.size > 0) await setTimeout(5, undefined, { signal: t.signal });
});

test("the adapter leaves the global classes alone", () => {
  toNodeListener(() => new Response());
  assert.deepEqual([Request, Response], GLOBAL_CLASSES);
});

test("a failed If-Match gets 412, before the range is looked at", async (t) => {
  const v = await fixture(t, { a: "abc" });
  const version = await v.versionOf("a");
  const [versioned, plain, tag] = [v.link("a", version), v.link("a"), `"${version}"`];
  for (const [uri, condition, status, range] of [
    [versioned, tag, 200],
    [versioned, `"other" , ${tag}`, 206, "bytes=1-"],
    [versioned, "*", 200],
    [versioned, '"other"', 412],
    [versioned, '"other"', 412, "bytes=9-"],
    [versioned, `W/${tag}`, 412],
    [plain, "*", 200],
    [plain, tag, 412],
  ]) {
    const response = await v.get(uri, { headers: { "If-Match": condition, ...(range && { Range: range }) } });
    await response.text();
    assert.deepEqual([response.status, v.held.size], [status, 0], condition);
  }
});
