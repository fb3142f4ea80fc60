import assert from "node:assert/strict";
import { test } from "node:test";
import { openVault, openWritableVault } from "@vault/core/node";
import { openHttpHandler } from "../index.ts";
import { home, TOKEN } from "../testing/command.ts";
import { mcpHeaders, READ, toolCall } from "../testing/requests.ts";

const ENDPOINT = "https://app.example/notes/mcp";

const request = (message, token, headers = {}, url = ENDPOINT) =>
  new Request(url, { method: "POST", headers: { ...mcpHeaders(token), ...headers }, body: JSON.stringify(message) });

test("a host mounts it below a path, with its own check of tokens", async (t) => {
  const user = home({ "vault/A.md": "tide", "vault/big.zip": Buffer.alloc(3_000_000) });
  const vault = await openWritableVault(user.at("vault"));
  t.after(() => vault.close());
  const verifyToken = async (token) => {
    if (token === "down") throw new Error("The database is down.");
    return token.startsWith("vault:") ? { client: token, scopes: [token] } : undefined;
  };
  const options = { vault, mode: "full", url: ENDPOINT, issuer: "https://id.example", verifyToken };
  const { handleRequest, close } = await openHttpHandler(options);
  const statusOf = async (...args) => (await handleRequest(request(...args))).status;
  const write = toolCall("vault_write", { path: "B.md", content: "b" });

  assert.match(await (await handleRequest(request(READ, "vault:read"))).text(), /tide/);
  assert.equal(await statusOf(READ, "other"), 401);
  assert.equal(await statusOf(READ, "down"), 503);
  assert.equal(await statusOf(write, "vault:read"), 403);
  assert.equal(await statusOf(write, "vault:propose"), 403);
  assert.equal(await statusOf(READ, "vault:read", { Origin: "https://other.example" }), 403);
  assert.equal(await statusOf(READ, "vault:read", {}, "https://other.example/notes/mcp"), 403);
  assert.equal(await statusOf(READ, "vault:read", {}, "https://app.example/mcp"), 404);
  for (const odd of [null, 1, [], [null], { method: "tools/call", params: null }]) {
    assert.equal(await statusOf(odd, "vault:read"), 400, JSON.stringify(odd));
  }

  const metadata = await handleRequest(
    new Request("https://app.example/.well-known/oauth-protected-resource/notes/mcp"),
  );
  assert.deepEqual(await metadata.json(), {
    resource: ENDPOINT,
    resource_name: "Vault MCP",
    authorization_servers: ["https://id.example"],
    scopes_supported: ["vault:read", "vault:write"],
    bearer_methods_supported: ["header"],
  });

  const binary = await handleRequest(request(toolCall("vault_read_binary", { path: "big.zip" }), "vault:read"));
  const [link] = /https:\/\/app\.example\/notes\/download[^"\\]+/.exec(await binary.text());
  assert.equal((await handleRequest(new Request(link, { method: "HEAD" }))).status, 200);

  await close();
  assert.deepEqual([await statusOf(write, "vault:write"), user.text("vault/B.md")], [503, null]);
});

test("options that would serve a vault unsafely are refused", async (t) => {
  const vault = await openVault(home({ "vault/": "" }).at("vault"));
  t.after(() => vault.close());
  for (const [options, option] of [
    [{ token: undefined }, "token"],
    [{ token: "" }, "token"],
    [{ url: "http://app.example/mcp" }, "url"],
    [{ issuer: "http://id.example" }, "issuer"],
    [{ allowedSubjects: ["ada"] }, "allowedSubjects"],
    [{ allowedOrigins: ["*"] }, "allowedOrigins"],
    [{ rateLimit: Number.NaN }, "rateLimit"],
  ]) {
    const opening = openHttpHandler({ vault, mode: "read-only", url: ENDPOINT, token: TOKEN, ...options });
    await assert.rejects(opening, { code: "vault_open.invalid_option", details: { option } });
  }
});
