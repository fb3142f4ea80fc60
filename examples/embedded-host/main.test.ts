import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

test("the host offers its chosen tools and its own, and none of them sees the inbox", async (t) => {
  const args = [
    "--conditions=@vault/source",
    ...["main.ts", "../vault"].map((name) => path.join(import.meta.dirname, name)),
  ];
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  t.after(() => client.close());
  const call = (name, args) => client.callTool({ name, arguments: args });

  const names = (await client.listTools()).tools.map(({ name }) => name);
  assert.deepEqual(names.sort(), ["obsidian_help", "search_text", "vault_list", "vault_read", "word_count"]);
  assert.deepEqual((await call("word_count", { path: "Templates/Daily.md" })).structuredContent, { words: 11 });
  assert.match(
    (await call("word_count", { path: "Inbox/Free wood chips.md" })).content[0].text,
    /vault_path.protected/,
  );
  const { results } = (await call("search_text", { query: "tag:pests", sort: "path" })).structuredContent;
  assert.deepEqual(
    results.map(({ path }) => path),
    ["Plants/Runner bean.md", "Plants/Tomato.md"],
  );
});
