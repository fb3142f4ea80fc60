import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { generateKeyPair, UnsecuredJWT } from "jose";
import { connect, home, TOKEN } from "../testing/command.ts";
import { startIssuer } from "../testing/issuer.ts";
import { post, READ, toolCall } from "../testing/requests.ts";
import { openOutsideIssuer } from "./outside-issuer.ts";

const WRITE = toolCall("vault_write", { path: "New.md", content: "new" });
const PROPOSE = toolCall("propose_batch", {
  source: "A test",
  operations: [{ tool: "vault_write", arguments: WRITE.params.arguments }],
});

async function serveWithIssuer(t, flags = [], env = {}) {
  const issuer = await startIssuer(t);
  const user = home({ "vault/A.md": "tide" });
  const server = await user.serve(t, ["vault", "--issuer", issuer.url, ...flags], env);
  const sign = (claims, header) => issuer.sign({ aud: `${server.url}/mcp`, scope: "vault:write", ...claims }, header);
  return { issuer, user, server, sign };
}

const toolsOf = async (client) => (await client.listTools()).tools.map(({ name }) => name);

test("with an outside issuer", async (t) => {
  const { issuer, user, server, sign } = await serveWithIssuer(t, [], { VAULT_MCP_TOKEN: TOKEN });
  const metadataUrl = `${server.url}/.well-known/oauth-protected-resource/mcp`;

  await t.test("a request without a token is led to the issuer", async () => {
    const { status, headers } = await post(server.url, READ, null);
    const challenge = `Bearer resource_metadata="${metadataUrl}", scope="vault:read vault:propose vault:write"`;
    assert.deepEqual([status, headers["www-authenticate"]], [401, challenge]);
    for (const url of [metadataUrl, metadataUrl.slice(0, -4)]) {
      const { resource, authorization_servers } = await (await fetch(url)).json();
      assert.deepEqual([resource, authorization_servers], [`${server.url}/mcp`, [issuer.url]]);
    }
  });

  await t.test("a token that is expired, early, forged or for another server gets 401", async () => {
    const now = Math.floor(Date.now() / 1000);
    const claims = { iss: issuer.url, aud: `${server.url}/mcp`, scope: "vault:write", exp: now + 3600 };
    const tokens = {
      expired: await sign({ exp: now - 60 }),
      "without an expiry": await sign({ exp: undefined }),
      early: await sign({ nbf: now + 600 }),
      "for another audience": await sign({ aud: "https://other.example/mcp" }),
      "without an audience": await sign({ aud: undefined }),
      "of another issuer": await sign({ iss: "https://other.example" }),
      "of another key": await sign({}, { key: (await generateKeyPair("RS256")).privateKey }),
      "of an unknown key": await sign({}, { kid: "two" }),
      "of a shared secret": await sign({}, { alg: "HS256", key: new Uint8Array(32) }),
      unsigned: new UnsecuredJWT(claims).encode(),
      "no JWT": "abc",
    };
    for (const [kind, token] of Object.entries(tokens)) {
      const { status, headers } = await post(server.url, WRITE, token);
      assert.equal(status, 401, kind);
      assert.match(headers["www-authenticate"], /^Bearer error="invalid_token", .*resource_metadata=/);
      assert.ok(!server.output().includes(token));
    }
    assert.equal(user.text("vault/New.md"), null);
    assert.match(server.output(), /for its "aud" claim. It must name http:\S+\/mcp\./);
  });

  await t.test("a call beyond the token's scope gets 403 with the scope that it needs", async () => {
    for (const [scope, message, needed] of [
      ["vault:read", WRITE, "vault:write"],
      ["vault:read", [READ, PROPOSE, WRITE], "vault:write"],
      ["vault:read", PROPOSE, "vault:propose"],
      ["vault:read vault:propose", WRITE, "vault:write"],
      ["openid vault:writer", READ, "vault:read"],
      [undefined, READ, "vault:read"],
    ]) {
      const { status, headers } = await post(server.url, message, await sign({ scope }));
      assert.equal(status, 403);
      assert.match(
        headers["www-authenticate"],
        RegExp(`error="insufficient_scope".*"${metadataUrl}", scope="${needed}"$`),
      );
    }
    assert.equal(user.text("vault/New.md"), null);
  });

  await t.test("each scope gets the tools of its mode", async (t) => {
    const reader = await connect(t, server.url, await sign({ scope: undefined, scp: ["vault:read"] }));
    const proposer = await connect(t, server.url, await sign({ scope: "openid vault:propose" }));
    const writer = await connect(t, server.url, await sign({ aud: ["other", `${server.url}/mcp`] }));
    const offered = async (client) =>
      (await toolsOf(client)).filter((name) => /^(vault_write|propose_batch)$/.test(name));
    assert.deepEqual(await Promise.all([reader, proposer, writer].map(offered)), [
      [],
      ["propose_batch"],
      ["vault_write"],
    ]);
    assert.ok((await reader.listTools()).tools.every(({ annotations }) => annotations.readOnlyHint));
    assert.ok(!(await proposer.callTool(PROPOSE.params)).isError);
    assert.deepEqual([user.text("vault/New.md"), fs.existsSync(user.at("oc-vault-proposals"))], [null, true]);
    await writer.callTool(WRITE.params);
    const { structuredContent } = await reader.callTool({ name: "vault_read", arguments: { path: "New.md" } });
    assert.equal(structuredContent.content, "new");
  });

  await t.test("the fixed token works beside it", async () => {
    assert.equal((await post(server.url, READ)).status, 200);
  });
});

test("no scope exceeds --mode, and --audience and --allow-subject say whose tokens count", async (t) => {
  const flags = ["--mode", "propose", "--audience", "notes", "--allow-subject", "ada"];
  const { user, server, sign } = await serveWithIssuer(t, flags);
  const client = await connect(t, server.url, await sign({ aud: "notes" }));
  assert.ok((await toolsOf(client)).includes("propose_batch"));
  assert.match(JSON.stringify(await client.callTool(WRITE.params)), /input\.unknown_tool/);
  assert.equal(user.text("vault/New.md"), null);
  for (const claims of [{}, { aud: "notes", sub: "bob" }, { aud: "notes", sub: undefined }]) {
    assert.equal((await post(server.url, READ, await sign(claims))).status, 401);
  }
});

const RULES = { audience: "notes", subjects: undefined, onWarning() {} };

test("an issuer with a path and only OpenID Connect's metadata is found", async (t) => {
  const issuer = await startIssuer(t, {
    path: "/realms/a",
    metadataPath: "/realms/a/.well-known/openid-configuration",
  });
  const { verify } = await openOutsideIssuer(new URL(issuer.url), RULES);
  const token = await issuer.sign({ aud: "notes", azp: "app", scp: "a vault:read" });
  assert.deepEqual(await verify(token), { client: "ada with app", scopes: ["a", "vault:read"] });
});

test("an issuer that names another, or has no keys, is refused at the start", async (t) => {
  const issuer = await startIssuer(t);
  issuer.documents.delete("/keys");
  await assert.rejects(openOutsideIssuer(new URL(issuer.url), RULES), /its keys cannot be read/);
  issuer.documents.get("/.well-known/oauth-authorization-server").issuer = "https://other.example";
  await assert.rejects(openOutsideIssuer(new URL(issuer.url), RULES), /cannot be used: .*"issuer"/);
});

test("a new key is fetched, and an issuer that is down is not taken for a bad token", async (t) => {
  const issuer = await startIssuer(t);
  const { verify } = await openOutsideIssuer(new URL(issuer.url), RULES);
  const token = await issuer.sign({ aud: "notes" }, { kid: "two" });
  issuer.documents.get("/keys").keys[0].kid = "two";
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 60_000 });
  assert.equal((await verify(token)).client, "ada");
  issuer.documents.delete("/keys");
  t.mock.timers.tick(11 * 60_000);
  await assert.rejects(verify(token));
});
