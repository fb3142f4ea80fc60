import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LIMITS } from "@vault/core";
import { home, TOKEN } from "./testing/command.ts";
import { mcpHeaders, post, READ, send, toolCall } from "./testing/requests.ts";

const ENV = { VAULT_MCP_TOKEN: TOKEN };
const CHAT = "https://chat.example";

test("behind a proxy", async (t) => {
  const user = home({ "vault/A.md": "tide" });
  const flags = ["--public-url", "https://notes.example/mcp", "--allow-origin", `${CHAT}/`];
  const { url, port, output, stop } = await user.serve(t, ["vault", ...flags], ENV);
  const statusWith = async (headers) => (await post(url, READ, TOKEN, headers)).status;

  await t.test("only its own names are answered", async () => {
    for (const Host of ["notes.example", "NOTES.example:443", `localhost:${port}`]) {
      assert.equal(await statusWith({ Host }), 200, Host);
    }
    for (const Host of [
      "other.example",
      `other.example:${port}`,
      "notes.example:8443",
      "notes.example.other.example",
    ]) {
      assert.equal(await statusWith({ Host, "X-Forwarded-Host": "notes.example" }), 403, Host);
    }
  });

  await t.test("only its own and the allowed origins are answered, and only the latter get CORS", async () => {
    for (const Origin of ["https://other.example", "http://notes.example", "null", "", `${CHAT}:8443`]) {
      const { status, headers } = await post(url, READ, TOKEN, { Origin });
      assert.deepEqual([status, headers["access-control-allow-origin"]], [403, undefined], Origin);
    }
    assert.equal(await statusWith({ Origin: "https://notes.example" }), 200);
    for (const [token, expected] of [
      [TOKEN, 200],
      [null, 401],
    ]) {
      const { status, headers } = await post(url, READ, token, { Origin: CHAT });
      assert.deepEqual([status, headers["access-control-allow-origin"]], [expected, CHAT]);
      assert.match(headers["access-control-expose-headers"], /WWW-Authenticate/);
    }
    const asking = { Origin: CHAT, "Access-Control-Request-Headers": "authorization,mcp-name" };
    const { status, headers } = await send(`${url}/mcp`, { method: "OPTIONS", headers: asking });
    assert.deepEqual(
      [status, headers["access-control-allow-headers"], headers["access-control-allow-credentials"]],
      [204, "authorization,mcp-name", undefined],
    );
    const review = await send(`${url}/review`, { headers: { Origin: CHAT } });
    assert.equal(review.headers["access-control-allow-origin"], undefined);
  });

  await t.test("the endpoint's address may end in a slash", async () => {
    const body = JSON.stringify(toolCall("search_text", { query: "tide" })).padEnd(LIMITS.httpFormBytes.value + 1);
    const status = async (token) =>
      (await send(`${url}/mcp/`, { method: "POST", headers: mcpHeaders(token), body })).status;
    assert.deepEqual([await status(TOKEN), await status(null)], [200, 401]);
  });

  await t.test("a token counts only in the Authorization header, and whole", async () => {
    for (const token of [null, TOKEN.slice(1), `${TOKEN}0`]) assert.equal((await post(url, READ, token)).status, 401);
    const inQuery = await send(`${url}/mcp?access_token=${TOKEN}`, { method: "POST", body: JSON.stringify(READ) });
    assert.equal(inQuery.status, 401);
    assert.match(inQuery.headers["www-authenticate"], /resource_metadata="https:\/\/notes\.example\/\.well-known/);
  });

  await t.test("a body that is too large or not UTF-8 is refused, whether its length is declared or not", async () => {
    const most = LIMITS.requestBytes.value;
    const postBody = (body, headers) =>
      send(`${url}/mcp`, { method: "POST", headers: { ...mcpHeaders(), Connection: "keep-alive", ...headers }, body });
    assert.equal((await postBody([], { "Content-Length": most + 1 })).status, 413);
    assert.equal((await postBody([Buffer.alloc(most, " "), Buffer.from("{}")])).status, 413);
    assert.equal((await postBody([Buffer.from(JSON.stringify(READ))])).status, 200);
    const latin1 = Buffer.from(JSON.stringify(toolCall("vault_write", { path: "B.md", content: "café" })), "latin1");
    const broken = await postBody(latin1);
    assert.deepEqual([broken.status, JSON.parse(broken.text).error.code, user.text("vault/B.md")], [400, -32700, null]);
    const form = await send(`${url}/review`, { method: "POST", headers: { "Content-Length": most } });
    assert.equal(form.status, 413);
  });

  await t.test("the health route needs no token or name, and fails when the vault is gone", async () => {
    const probe = () => send(`${url}/health`, { headers: { Host: "probe.example" } });
    assert.deepEqual(JSON.parse((await probe()).text), { status: "ok" });
    fs.renameSync(user.at("vault"), user.at("gone"));
    assert.equal((await probe()).status, 503);
  });

  await t.test("the log names a Host or Origin that was refused", async () => {
    await stop();
    assert.match(output(), /403 .* foreign Host "other\.example"\n/);
    assert.match(output(), /403 .* foreign Origin "https:\/\/other\.example"\n/);
  });
});

async function statusesFrom(url, addresses, token = null) {
  const statuses = [];
  for (const address of addresses) statuses.push((await post(url, READ, token, { "X-Forwarded-For": address })).status);
  return statuses;
}

test("strangers are counted by the address that a trusted proxy saw, and cannot shut a client out", async (t) => {
  const flags = ["vault", "--rate-limit", "2", "--trust-proxy", "loopback"];
  const { url } = await home({ "vault/A.md": "" }).serve(t, flags, ENV);
  const one = ["192.0.2.1", "192.0.2.7, 192.0.2.1:5000", "192.0.2.8, ::ffff:192.0.2.1", "192.0.2.2"];
  assert.deepEqual(await statusesFrom(url, one), [401, 401, 429, 401]);
  const network = ["2001:db8::1", "[2001:db8::2]:80", "2001:db8:0:0:1::3", "2001:db8:0:1::1"];
  assert.deepEqual(await statusesFrom(url, network), [401, 401, 429, 401]);
  assert.deepEqual(await statusesFrom(url, ["192.0.2.1", "192.0.2.3", "192.0.2.4"], TOKEN), [200, 200, 429]);
  const { status, headers } = await send(`${url}/review`, { headers: { "X-Forwarded-For": "192.0.2.1" } });
  assert.deepEqual([status, Number(headers["retry-after"]) > 0], [429, true]);
});

test("X-Forwarded-For is not believed unless the proxy is trusted, and the log says so", async (t) => {
  const server = await home({ "vault/A.md": "" }).serve(t, ["vault", "--rate-limit", "2"], ENV);
  assert.deepEqual(await statusesFrom(server.url, ["192.0.2.1", "192.0.2.2", "192.0.2.3"]), [401, 401, 429]);
  await server.stop();
  assert.equal(server.output().match(/give --trust-proxy 127\.0\.0\.1/g).length, 1);
});
