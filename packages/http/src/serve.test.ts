import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { lacks } from "../../core/src/testing/lacks.ts";
import { connect, home, TOKEN } from "./testing/command.ts";
import { mcpHeaders, post, READ, send, toolCall } from "./testing/requests.ts";

const ENV = { VAULT_MCP_TOKEN: TOKEN };

test("with a token", async (t) => {
  const user = home({ "vault/A.md": "a secret tide", "vault/Private/B.md": "tide" });
  const server = await user.serve(t, ["vault", "--hide", "Private"], { ...ENV, LOG_LEVEL: "debug" });

  await t.test("it listens on loopback, and takes the settings of vault-mcp", async (t) => {
    assert.match(server.output(), /Listening on 127\.0\.0\.1:/);
    const client = await connect(t, server.url);
    const { structuredContent } = await client.callTool({ name: "search_text", arguments: { query: "tide" } });
    assert.deepEqual(
      structuredContent.results.map(({ path }) => path),
      ["A.md"],
    );
  });

  await t.test("a client of the newer era is served, in the form that suits its name", async (t) => {
    const client = new Client(
      { name: "claude-code", version: "1" },
      { versionNegotiation: { mode: { pin: "2026-07-28" } } },
    );
    const requestInit = { headers: { Authorization: `Bearer ${TOKEN}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
    t.after(() => client.close());
    const { structuredContent, content } = await client.callTool(READ.params);
    assert.deepEqual([structuredContent, JSON.parse(content[0].text).content], [undefined, "a secret tide"]);
  });

  await t.test("a client of the older era is known by its User-Agent", async () => {
    const as = async (agent, message) => (await post(server.url, message, TOKEN, { "User-Agent": agent })).text;
    const list = { jsonrpc: "2.0", id: 1, method: "tools/list" };
    assert.doesNotMatch(await as("claude-code/2.1.0 (cli)", READ), /structuredContent/);
    assert.doesNotMatch(await as("claude-code/2.1.0 (cli)", list), /outputSchema/);
    assert.match(await as("node", READ), /structuredContent/);
  });

  await t.test("a browser that asks for localhost is sent to the server's own name", async () => {
    const { status, headers } = await send(`${server.url}/review?a=1`, {
      headers: { Host: `localhost:${server.port}`, Accept: "text/html" },
    });
    assert.deepEqual([status, headers.location], [307, `${server.url}/review?a=1`]);
  });

  await t.test("a port that is taken is named", () => {
    const { status, stderr } = user.run(["vault", "--port", server.port], ENV);
    assert.equal(status, 1);
    assert.match(stderr, /^vault-mcp-http: Cannot listen: .*EADDRINUSE.* Choose another --port/);
  });

  await t.test("the log holds no token, argument or text of a note", async () => {
    await post(server.url, toolCall("vault_write", { path: "secret.md", content: "secret" }));
    await post(server.url, READ, "a-wrong-secret");
    await send(`${server.url}/secret?secret`);
    await send(`${server.url}/download/secret?secret`);
    await server.stop();
    assert.match(server.output(), /debug vault_write ok/);
    assert.match(server.output(), /debug POST \/mcp 200 \d+ ms 127\.0\.0\.1 \(fixed token\)/);
    assert.match(server.output(), /info POST \/mcp 401/);
    assert.doesNotMatch(server.output(), RegExp(`secret|tide|${TOKEN}`));
  });
});

test("it does not start without credentials, or with an address that would leak them", () => {
  const user = home({ "vault/": "" });
  for (const [flags, env, message] of [
    [[], {}, /Nothing is served without credentials/],
    [[], { VAULT_MCP_TOKEN: "short" }, /VAULT_MCP_TOKEN needs 32/],
    [[], { ...ENV, VAULT_MCP_LINK_KEYS: TOKEN }, /must differ from the token/],
    [["--host", "0.0.0.0"], ENV, /also give --public-url/],
    [["--public-url", "http://notes.example"], ENV, /must begin with https/],
    [["--public-url", "https://notes.example/vault"], ENV, /Leave out the path/],
    [["--allow-origin", "*"], ENV, /Give one address/],
    [["--allow-subject", "ada"], ENV, /need --issuer/],
  ]) {
    const { status, stderr } = user.run(["vault", "--port", "0", ...flags], env);
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
});

test("a large attachment comes as a link, which outlives a restart when there is a key", async (t) => {
  const bytes = Buffer.alloc(3_000_000, "tide");
  const user = home({ "vault/big.zip": bytes });
  const start = (keys) =>
    user.serve(t, ["vault", "--public-url", "https://notes.example"], { ...ENV, VAULT_MCP_LINK_KEYS: keys });
  const first = await start("1".repeat(32));
  const client = await connect(t, first.url);
  const { content } = await client.callTool({ name: "vault_read_binary", arguments: { path: "big.zip" } });
  const link = new URL(content.find(({ type }) => type === "resource_link").uri);
  assert.equal(link.origin + link.pathname, "https://notes.example/download");
  await first.stop();
  const { url } = await start(`${"2".repeat(32)}, ${"1".repeat(32)}`);
  const download = (query, headers) => fetch(`${url}/download${query}`, { headers });
  assert.ok(bytes.equals(Buffer.from(await (await download(link.search)).arrayBuffer())));
  assert.equal((await download(link.search, { "If-Match": '"other"' })).status, 412);
  assert.equal((await download(link.search.replace("big", "other"))).status, 403);
});

test("a stop lets a write finish and be answered", { skip: lacks.signals }, async (t) => {
  const names = Array.from({ length: 400 }, (_, n) => `N${n}.md`);
  const user = home({ "vault/": "" });
  const server = await user.serve(t, ["vault"], ENV);
  const operations = names.map((path) => ({ tool: "vault_write", arguments: { path, content: "new" } }));
  const body = JSON.stringify(toolCall("vault_batch", { operations }));
  const answer = fetch(`${server.url}/mcp`, { method: "POST", headers: mcpHeaders(), body }).then((r) => r.text());
  while (fs.readdirSync(user.at("vault")).length === 0) await delay(1);
  assert.equal(await server.stop(), 0);
  assert.match(await answer, /"changeId"/);
  assert.deepEqual(fs.readdirSync(user.at("vault")).sort(), names.sort());
});
