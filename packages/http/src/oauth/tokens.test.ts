import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LIMITS } from "@vault/core";
import { recordName } from "../record-folder.ts";
import { browser } from "../testing/browser.ts";
import { connect } from "../testing/command.ts";
import { callStatus, expire, oauthSteps, ownersHome } from "../testing/oauth.ts";

const WRITE = { name: "vault_write", arguments: { path: "New.md", content: "text" } };

test("codes and tokens", async (t) => {
  const user = ownersHome();
  const server = await user.serve(t);
  const { url } = server;
  const steps = await oauthSteps(url);
  const client = await steps.register();
  const status = ({ access_token }) => callStatus(url, access_token);

  await t.test("a code needs its own verifier, client and address", async () => {
    const fields = await steps.allow(client);
    const refusals = [
      await steps.redeem(client, { ...fields, code_verifier: undefined }),
      await steps.redeem(client, { ...fields, code_verifier: "x".repeat(43) }),
      await steps.redeem(client, { ...fields, redirect_uri: "https://client.test/other" }),
      await steps.redeem(await steps.register(), fields),
    ];
    for (const { error } of refusals) assert.equal(error, "invalid_grant");
    assert.equal(await status(await steps.redeem(client, fields)), 200);
  });

  await t.test("a code that is used twice ends its grant", async () => {
    const fields = await steps.allow(client);
    const tokens = await steps.redeem(client, fields);
    assert.equal((await steps.redeem(client, fields)).error, "invalid_grant");
    assert.equal(await status(tokens), 401);
  });

  await t.test("a refresh token that is used twice ends its grant", async () => {
    const first = await steps.connect(client);
    const second = await steps.refresh(client, first);
    assert.equal(await status(second), 200);
    assert.equal((await steps.refresh(client, first)).error, "invalid_grant");
    assert.deepEqual([await status(second), (await steps.refresh(client, second)).error], [401, "invalid_grant"]);
    assert.match(server.output(), /has ended: a code or refresh token was used twice/);
  });

  await t.test("refreshes that overlap all succeed, but of several uses of a code only one does", async () => {
    const tokens = await steps.connect(client);
    const refreshed = await Promise.all([1, 2, 3].map(() => steps.refresh(client, tokens)));
    assert.deepEqual(await Promise.all(refreshed.map(status)), [200, 200, 200]);
    assert.equal((await steps.refresh(client, tokens)).error, "invalid_grant");
    assert.deepEqual(await Promise.all(refreshed.map(status)), [401, 401, 401]);
    const fields = await steps.allow(client);
    const redeemed = await Promise.all([1, 2, 3].map(() => steps.redeem(client, fields)));
    assert.equal(redeemed.filter(({ status }) => status === 200).length, 1);
  });

  await t.test("an expired code, access token or refresh token is refused", async () => {
    const fields = await steps.allow(client);
    expire(user.records("codes"));
    assert.equal((await steps.redeem(client, fields)).error, "invalid_grant");
    const tokens = await steps.connect(client);
    assert.equal(await status(tokens), 200);
    expire([...user.records("access-tokens"), ...user.records("refresh-tokens")]);
    assert.deepEqual([await status(tokens), (await steps.refresh(client, tokens)).error], [401, "invalid_grant"]);
  });

  await t.test("only an access token opens /mcp, and it does not open the owner's pages", async () => {
    const tokens = await steps.connect(client, { scope: "openid" });
    for (const other of [tokens.refresh_token, tokens.id_token, ...steps.owner.cookies.values()]) {
      assert.equal(await callStatus(url, other ?? assert.fail()), 401);
    }
    const consent = await steps.ask(client);
    const page = await browser().open(consent.url, { headers: { Authorization: `Bearer ${tokens.access_token}` } });
    assert.equal(page.url.pathname, "/owner/login");
  });

  await t.test("a client can revoke its own grant by either token, and no other client can", async () => {
    for (const kind of ["access_token", "refresh_token"]) {
      const tokens = await steps.connect(client);
      await steps.revoke(await steps.register(), tokens[kind]);
      assert.equal(await status(tokens), 200);
      assert.equal((await steps.revoke(client, tokens[kind])).status, 200);
      assert.deepEqual([await status(tokens), (await steps.refresh(client, tokens)).error], [401, "invalid_grant"]);
    }
  });

  await t.test("a token is for one server, even where another shares its state folder", async (t) => {
    const other = await user.serve(t);
    const tokens = await steps.connect(client);
    assert.equal(await callStatus(other.url, tokens.access_token), 401);
    assert.equal((await (await oauthSteps(other.url)).refresh(client, tokens)).error, "invalid_grant");
    assert.equal((await steps.refresh(client, tokens, { resource: `${other.url}/mcp` })).error, "invalid_target");
    const { leavesTo } = await steps.ask(client, { resource: `${other.url}/mcp` });
    assert.equal(leavesTo.searchParams.get("error"), "invalid_target");
    assert.equal(await status(tokens), 200);
  });

  await t.test("the server may be named as people type it, or not at all", async () => {
    for (const resource of [undefined, url, `${url}/`, `${url}/mcp/`, `${url}/mcp?from=phone`]) {
      const tokens = await steps.redeem(client, { ...(await steps.allow(client, { resource })), resource });
      assert.equal(await status(await steps.refresh(client, tokens, { resource })), 200, resource);
    }
  });

  await t.test(
    "a client gets what it asks for, or all if it names no scope of ours, and can always refresh",
    async () => {
      const all = "vault:read vault:propose vault:write";
      for (const [scope, given] of [
        [undefined, all],
        ["", all],
        ["claudeai", all],
        ["openid offline_access", all],
        ["vault:write", all],
        ["vault:propose", "vault:read vault:propose"],
        ["vault:read email", "vault:read"],
      ]) {
        const tokens = await steps.connect(client, { scope });
        const refreshed = await steps.refresh(client, tokens);
        assert.deepEqual([tokens.scope, refreshed.scope, await status(refreshed)], [given, given, 200], scope);
      }
    },
  );

  await t.test("a client that was given less than it asked for cannot write, also after a refresh", async (t) => {
    const scope = "vault:read vault:write offline_access";
    const first = await steps.connect(client, { scope }, { mode: "read-only" });
    const tokens = await steps.refresh(client, first, { scope });
    assert.deepEqual([first.scope, tokens.scope], ["vault:read", "vault:read"]);
    const reader = await connect(t, url, tokens.access_token);
    assert.ok(!(await reader.listTools()).tools.some(({ name }) => name === WRITE.name));
    assert.equal(await callStatus(url, tokens.access_token, WRITE), 403);
    const onlyWrite = await steps.refresh(client, tokens, { scope: "vault:write" });
    assert.notEqual(await callStatus(url, onlyWrite.access_token, WRITE), 200);
    assert.equal(user.text("vault/New.md"), null);
  });

  await t.test("a new consent takes the place of the client's earlier grant", async () => {
    const [earlier, later] = [await steps.connect(client), await steps.connect(client, {}, { mode: "propose" })];
    assert.deepEqual([await status(earlier), await status(later)], [401, 200]);
  });

  await t.test("a client that refreshes in a loop is told to wait, and keeps its access", async () => {
    const tokens = await steps.connect(client);
    // Copies of the token can be used side by side, where a loop would wait a second for each.
    const fileOf = (token) => user.at(`state/http/oauth/refresh-tokens/${recordName(token)}.json`);
    const copies = Array.from({ length: LIMITS.refreshes.value }, (_, index) => `copy-${index}`);
    for (const copy of copies) fs.copyFileSync(fileOf(tokens.refresh_token), fileOf(copy));
    const answers = await Promise.all(copies.map((refresh_token) => steps.refresh(client, { refresh_token })));
    assert.ok(answers.every(({ status }) => status === 200));
    for (const _ of [1, 2]) assert.equal((await steps.refresh(client, tokens)).status, 429);
    assert.equal(await status(tokens), 200);
  });
});

test("--mode bounds the choices, new tokens, and tokens from before it was lowered", async (t) => {
  const user = ownersHome();
  const before = await user.serve(t);
  const earlierSteps = await oauthSteps(before.url);
  const client = await earlierSteps.register();
  const tokens = await earlierSteps.connect(client);
  await before.stop();

  const { url } = await user.serve(t, ["--port", before.port, "--mode", "read-only"]);
  const steps = await oauthSteps(url);
  assert.equal(await callStatus(url, tokens.access_token), 200);
  await callStatus(url, tokens.access_token, WRITE);
  assert.equal(user.text("vault/New.md"), null);
  assert.equal((await steps.refresh(client, tokens)).scope, "vault:read");
  const page = await steps.ask(client, { scope: "vault:write" });
  assert.equal(page.text.match(/type="radio"/g).length, 1);
  assert.equal((await steps.owner.submit(page, { answer: "allow", mode: "full" })).status, 400);
  assert.equal((await steps.connect(client, { scope: "vault:write" })).scope, "vault:read");
  const metadata = await (await fetch(`${url}/.well-known/oauth-authorization-server`)).json();
  assert.deepEqual(metadata.scopes_supported, ["vault:read", "offline_access", "openid"]);
});

test("the commands list grants, and revoke one or all in a running server", async (t) => {
  const user = ownersHome();
  const { url } = await user.serve(t);
  const steps = await oauthSteps(url);
  const first = await steps.connect(await steps.register({ client_name: "First\x1b[2J\nline" }));
  const second = await steps.connect(await steps.register({ client_name: "Second" }), {}, { mode: "propose" });
  const statuses = () => Promise.all([first, second].map(({ access_token }) => callStatus(url, access_token)));
  const [, newer, older] = user.run(["grants", "list"]).stdout.split("\n");
  assert.match(newer, /^\w{12} +propose +client\.test .* Second$/);
  assert.match(older, / full .* First \[2J line$/);

  assert.equal(user.run(["grants", "revoke"]).status, 2);
  assert.equal(user.run(["grants", "revoke", older.slice(0, 3)]).status, 1);
  assert.match(user.run(["passphrase"], {}, "another long passphrase").stdout, /grants revoke --all/);
  assert.deepEqual(await statuses(), [200, 200]);
  user.run(["grants", "revoke", older.slice(0, 12)]);
  assert.deepEqual(await statuses(), [401, 200]);
  user.run(["grants", "revoke", "--all"]);
  assert.deepEqual(await statuses(), [401, 401]);
  assert.match(user.run(["grants", "list"]).stdout, /There are no grants/);
});
