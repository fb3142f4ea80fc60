import assert from "node:assert/strict";
import { test } from "node:test";
import { createMemoryStore, createVault, VaultError } from "@vault/core";
import * as v from "valibot";
import { createVaultServer, defineTool } from "../index.ts";
import { connect, connectClient } from "../testing/connect.ts";

const memoryVault = (files = {}) => createVault(createMemoryStore(files));
const readOnly = (options) => createVaultServer({ vault: memoryVault(), mode: "read-only", ...options });
const names = (tools) => tools.map((tool) => tool.name);
const hostTool = (run) => ({
  extraTools: [defineTool({ name: "own", description: "A host's tool.", input: {}, run })],
});

test("tools are chosen by set, group and name, and the help is always there", async (t) => {
  const offered = async (tools) => names((await connect(t, {}, { tools })).tools);
  assert.deepEqual(await offered(["none"]), ["obsidian_help"]);
  assert.deepEqual((await offered(["search", "vault_write"])).sort(), [
    "obsidian_help",
    "search_passages",
    "search_query",
    "search_text",
    "vault_write",
  ]);
  assert.equal((await offered(["core"])).length, 13);
  const standard = await offered(undefined);
  assert.deepEqual(
    (await offered(["all"])).filter((name) => !standard.includes(name) && !/^(git|pdf|mastervault)_/.test(name)),
    [],
  );
  assert.ok(!standard.some((name) => /git_|pdf_|mastervault|propos/.test(name)));
});

test("the mode has the last word", async (t) => {
  const reading = await connect(t, { "N.md": "x" }, { mode: "read-only", tools: ["all", "vault_delete", "proposals"] });
  assert.ok(reading.tools.every((tool) => tool.annotations.readOnlyHint && !tool.name.includes("propos")));
  await reading.refuses("input.unknown_tool", "vault_delete", { path: "N.md" });
  assert.equal(reading.text("N.md"), "x");
  const proposing = await connect(t, {}, { mode: "propose", tools: ["vault_write"] });
  assert.deepEqual(
    names(proposing.tools).filter((name) => !name.includes("propos")),
    ["obsidian_help"],
  );
  assert.equal(proposing.tools.length, 7);
});

test("options that cannot be served are refused at once", () => {
  const taken = defineTool({ name: "vault_write", description: "", input: {}, run: async () => ({}) });
  for (const [options, message] of [
    [{ mode: "full" }, /openWritableVault/],
    [{ mode: "propose" }, /openProposals/],
    [{ mode: "write" }, /read-only, propose, full/],
    [{ tools: ["constructor"] }, /core, standard, all, none, notes/],
    [{ output: "xml" }, /both, structured, json, markdown/],
    [{ maxChars: 0 }, /whole number/],
    [{ vault: undefined }, /vault or vaults/],
    [{ vault: undefined, vaults: { A: memoryVault() }, defaultVault: "B" }, /Choose from: A/],
    [{ extraTools: [taken] }, /already a tool/],
  ]) {
    assert.throws(() => readOnly(options), { code: "vault_open.invalid_option", message });
  }
});

test("with several vaults every tool takes a name, and no call changes the default", async () => {
  const vaults = { Home: memoryVault({ "h.md": "" }), Work: memoryVault({ "w.md": "" }) };
  const served = await connectClient(readOnly({ vault: undefined, vaults, defaultVault: "Work" }));
  for (const { inputSchema } of served.tools) assert.deepEqual(inputSchema.properties.vault.enum, ["Home", "Work"]);
  assert.deepEqual((await served.call("vault_list", { vault: "Home" })).files, ["h.md"]);
  assert.deepEqual((await served.call("vault_list")).files, ["w.md"]);
  assert.deepEqual((await served.refuses("input.invalid", "vault_list", { vault: "toString" })).details.vaults, [
    "Home",
    "Work",
  ]);
  assert.deepEqual(readOnly({ vault: undefined, vaults: {} }).listTools(), []);
});

test("one server serves many clients at once, and closes them all", async () => {
  const server = readOnly({ vault: memoryVault({ "a.md": "" }) });
  const [first, second] = await Promise.all([connectClient(server), connectClient(server)]);
  await first.client.close();
  assert.deepEqual((await second.call("vault_list")).files, ["a.md"]);
  await server.close();
  await assert.rejects(second.raw("vault_list"), /Not connected/);
});

test("closing waits for a write in flight, whose receipt still arrives", async (t) => {
  const served = await connect(t);
  const receipt = served.call("vault_write", { path: "N.md", content: "kept" });
  await new Promise(setImmediate);
  await served.server.close();
  assert.equal(served.text("N.md"), "kept");
  assert.equal((await receipt).created, true);
});

test("a host's tool is listed, checked, explained and given the vault", async () => {
  const tool = defineTool({
    name: "count_hits",
    description: "Counts notes.",
    input: { word: v.string(), factor: v.optional(v.number(), 10) },
    output: { hits: v.number() },
    run: async (vault, { word, factor }) => ({ hits: factor * (await vault.searchText({ query: word })).total }),
  });
  const served = await connectClient(
    readOnly({ vault: memoryVault({ "a.md": "kelp" }), tools: ["none"], extraTools: [tool] }),
  );
  assert.deepEqual(await served.call("count_hits", { word: "kelp" }), { hits: 10 });
  await served.refuses("input.invalid", "count_hits", {});
  assert.match((await served.call("obsidian_help", { topic: "count_hits" })).text, /word, factor\?/);
});

test("an error is one text block, and an unexpected one shows nothing of itself to the client", async () => {
  const cause = new Error("EIO at /home/someone/Notes");
  const records = [];
  const served = await connectClient(
    readOnly({ ...hostTool(() => Promise.reject(cause)), onCall: (record) => records.push(record) }),
  );
  const { content, ...rest } = await served.raw("own");
  assert.deepEqual([rest, content.length], [{ isError: true }, 1]);
  assert.deepEqual(Object.keys(JSON.parse(content[0].text).error), ["code", "message", "details"]);
  assert.doesNotMatch(content[0].text, /someone|EIO/);
  assert.deepEqual([records[0].tool, records[0].errorCode, records[0].cause], ["own", "call.internal", cause]);
});

test("an error gives no advice about a tool that is not offered, and is bounded", async () => {
  const error = new VaultError(
    "vault_read.not_found",
    "It is missing. Create it with vault_write. Or try vault_list.",
    { all: Array(9999).fill("name") },
  );
  const served = await connectClient(readOnly({ ...hostTool(() => Promise.reject(error)), maxChars: 2000 }));
  assert.equal((await served.refuses("vault_read.not_found", "own")).message, "It is missing. Or try vault_list.");
  assert.ok((await served.raw("own")).content[0].text.length <= 2000);
});

test("progress rises through a call's phases, and a cancellation reaches the work", async () => {
  const { promise: cancelled, resolve } = Promise.withResolvers();
  const run = async (_vault, _args, { onProgress, signal }) => {
    signal.addEventListener("abort", resolve);
    for (const [done, total] of [
      [5, 10],
      [2, 4],
    ]) {
      onProgress(done, total);
      await new Promise((wake) => setTimeout(wake, 120));
    }
    return cancelled;
  };
  const { client } = await connectClient(readOnly(hostTool(run)));
  const abort = new AbortController();
  const seen = [];
  const onprogress = (progress) => seen.push(progress) === 2 && abort.abort();
  await assert.rejects(client.callTool({ name: "own" }, undefined, { onprogress, signal: abort.signal }));
  await cancelled;
  assert.deepEqual(seen, [
    { progress: 5, total: 10 },
    { progress: 7, total: 9 },
  ]);
});
