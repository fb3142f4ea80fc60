import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { LIMITS } from "@vault/core";
import { browser, logIn, PASSPHRASE } from "../testing/browser.ts";
import { TOKEN } from "../testing/command.ts";
import { CALLBACK, callStatus, oauthSteps, ownersHome } from "../testing/oauth.ts";

const discover = async (url, name = "oauth-authorization-server", init = {}) =>
  (await fetch(`${url}/.well-known/${name}`, init)).json();

test("discovery and registration", async (t) => {
  const user = ownersHome();
  const { url } = await user.serve(t);
  const steps = await oauthSteps(url);

  await t.test("both well-known addresses describe the same issuer, which the resource names", async () => {
    const metadata = await discover(url);
    assert.deepEqual(await discover(url, "openid-configuration"), metadata);
    assert.deepEqual((await discover(url, "oauth-protected-resource/mcp")).authorization_servers, [metadata.issuer]);
    assert.deepEqual(metadata.code_challenge_methods_supported, ["S256"]);
    assert.deepEqual(metadata.grant_types_supported, ["authorization_code", "refresh_token"]);
    assert.equal(metadata.revocation_endpoint, `${url}/oauth/revoke`);
    assert.equal(metadata.client_id_metadata_document_supported, undefined);
    const { keys } = await (await fetch(metadata.jwks_uri)).json();
    assert.deepEqual([keys.length, keys[0].d], [1, undefined]);
  });

  await t.test("clients of the web, of a terminal and of an editor connect and refresh", async () => {
    for (const [metadata, fields] of [
      [{ token_endpoint_auth_method: "client_secret_post", scope: "claudeai" }],
      [{ token_endpoint_auth_method: undefined, client_name: undefined, logo_uri: null }],
      [{ redirect_uris: ["http://localhost:1234/done"] }, { redirect_uri: "http://localhost:4321/done" }],
      [
        {
          redirect_uris: ["editor://mcp/done", CALLBACK],
          grant_types: ["urn:ietf:params:oauth:grant-type:device_code"],
        },
      ],
    ]) {
      const client = await steps.register(metadata);
      const tokens = await steps.refresh(client, await steps.connect(client, fields));
      assert.equal(await callStatus(url, tokens.access_token), 200, JSON.stringify(metadata));
      if (!client.client_secret) continue;
      assert.equal((await steps.refresh({ ...client, client_secret: "wrong" }, tokens)).error, "invalid_client");
    }
  });

  await t.test("an unsafe address or a large registration is refused, and nothing is stored", async () => {
    for (const redirect_uris of [
      ["http://client.test/callback"],
      ["javascript:alert(1)"],
      [`${CALLBACK}#part`],
      [`${CALLBACK}?${"a".repeat(LIMITS.registrationBytes.value)}`],
      [`${CALLBACK}?${"a".repeat(100_000)}`],
      [{ toString: 1 }],
      [],
      CALLBACK,
    ]) {
      assert.equal((await steps.register({ redirect_uris })).status, 400, JSON.stringify(redirect_uris).slice(0, 50));
    }
    assert.deepEqual(user.records("registrations"), []);
  });

  await t.test("no address that a client names is fetched", async (t) => {
    const listener = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
    t.after(() => listener.close());
    let connections = 0;
    await once(
      listener.on("connection", () => connections++),
      "listening",
    );
    const address = `https://127.0.0.1:${listener.address().port}/`;
    const names = ["jwks_uri", "sector_identifier_uri", "logo_uri", "client_uri", "backchannel_logout_uri"];
    const client = await steps.register(Object.fromEntries(names.map((name) => [name, address])));
    assert.ok(!JSON.stringify(client).includes(address));
    assert.equal((await steps.connect(client, { scope: "openid" })).status, 200);
    assert.equal((await steps.ask({ ...client, client_id: `${address}client.json` })).status, 400);
    assert.match((await steps.ask(client, { request_uri: address })).leavesTo.search, /request_uri_not_supported/);
    assert.equal(connections, 0);
  });

  await t.test("registrations are limited in rate", async () => {
    const answers = await Promise.all(Array.from({ length: LIMITS.registrationRate.value }, () => steps.register()));
    assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([201, 429]));
  });
});

test("consent", async (t) => {
  const user = ownersHome();
  const { url } = await user.serve(t);
  const steps = await oauthSteps(url);
  const { owner } = steps;

  await t.test("the page shows a client's name as text, and the host that really gets the code", async () => {
    const client = await steps.register({
      client_name: '<img src="x">\u202e Claude',
      redirect_uris: ["https://known.test@client.test/<b>"],
    });
    const { text, headers } = await steps.ask(client);
    assert.doesNotMatch(text, /<img|<b>|\u202e/);
    assert.match(text, /img src=.* Claude[\s\S]*Access goes to <strong>client\.test</);
    assert.match(headers.get("Content-Security-Policy"), /frame-ancestors 'none'/);
    const app = await steps.ask(await steps.register({ redirect_uris: ["app://known.test/callback"] }));
    assert.match(app.text, /Access goes to <strong>app:<\/strong>, a program on this device/);
  });

  await t.test("denying tells the client, and grants nothing", async () => {
    const { leavesTo } = await owner.submit(await steps.ask(await steps.register()), { answer: "deny" });
    const { error, state, iss, code } = Object.fromEntries(leavesTo.searchParams);
    assert.deepEqual([error, state, iss, code], ["access_denied", "the state", url, undefined]);
    assert.deepEqual(user.records("grants"), []);
  });

  await t.test("an answer counts only from our form, in the browser that began, and once", async () => {
    const page = await steps.ask(await steps.register());
    assert.equal((await owner.submit(page, { answer: "allow", form_token: "" })).status, 403);
    assert.equal((await owner.submit(page, { answer: "allow" }, { "Sec-Fetch-Site": "cross-site" })).status, 403);
    assert.equal((await (await logIn(url)).open(page.url)).status, 400);
    assert.deepEqual(user.records("grants"), []);
    assert.ok((await owner.submit(page, { answer: "allow" })).leavesTo.searchParams.has("code"));
    assert.equal((await owner.submit(page, { answer: "allow" })).status, 400);
  });

  await t.test("skipping the page gives no code, also for a client that was allowed before", async () => {
    const client = await steps.register();
    await steps.connect(client);
    const { url: consent } = await steps.ask(client);
    const resumed = await owner.open(consent.href.replace("/consent/", "/authorize/"));
    assert.deepEqual([resumed.leavesTo, /Connect a client\?/.test(resumed.text)], [undefined, true]);
    const { leavesTo } = await steps.ask(client, { prompt: "none" });
    assert.equal(leavesTo.searchParams.get("error"), "consent_required");
  });

  await t.test("PKCE with S256 is required, and only an allowed client hears of that by a redirect", async () => {
    const client = await steps.register({ token_endpoint_auth_method: "client_secret_post" });
    const faults = [
      { code_challenge: undefined, code_challenge_method: undefined },
      { code_challenge_method: "plain" },
    ];
    for (const fields of [...faults, { ...faults[0], response_mode: "form_post" }]) {
      const page = await steps.ask(client, fields);
      assert.deepEqual([page.status, page.leavesTo, page.text.includes(CALLBACK)], [400, undefined, false]);
      assert.match(page.text, /PKCE|code_challenge_method/);
    }
    await steps.connect(client);
    for (const fields of faults) {
      assert.equal((await steps.ask(client, fields)).leavesTo.searchParams.get("error"), "invalid_request");
    }
    const elsewhere = await steps.ask(client, { redirect_uri: "https://other.test/callback" });
    assert.deepEqual([elsewhere.status, elsewhere.leavesTo], [400, undefined]);
  });

  await t.test("a wrong passphrase does not reach the page, and after five the right one waits", async () => {
    const visitor = browser();
    const login = await visitor.open((await steps.ask(await steps.register())).url);
    const statuses = [];
    for (const passphrase of [..."abcde", PASSPHRASE])
      statuses.push((await visitor.submit(login, { passphrase })).status);
    assert.deepEqual(statuses, [403, 403, 403, 403, 403, 429]);
  });
});

test("behind a proxy, every address is the public one and every cookie needs TLS", async (t) => {
  const origin = "https://notes.test";
  const { url } = await ownersHome().serve(t, ["--public-url", origin]);
  const forged = { "X-Forwarded-Host": "other.test", "X-Forwarded-Proto": "http" };
  const cookies = [];
  const proxy = async (address, init) => {
    assert.equal(new URL(address).origin, origin);
    const response = await fetch(address.replace(origin, url), { ...init, headers: { ...init.headers, ...forged } });
    cookies.push(...response.headers.getSetCookie());
    return response;
  };
  const metadata = await discover(url, undefined, { headers: forged });
  assert.deepEqual([metadata.issuer, metadata.token_endpoint], [origin, `${origin}/oauth/token`]);
  const steps = await oauthSteps(origin, proxy);
  assert.equal(await callStatus(url, (await steps.connect(await steps.register())).access_token), 200);
  for (const cookie of cookies) assert.match(cookie, /^(?=.*; secure)(?=.*; httponly)/i);
});

test("beside a bearer token, the issuer is off unless --oauth asks for it", async (t) => {
  const user = ownersHome();
  const env = { VAULT_MCP_TOKEN: TOKEN };
  const tokenOnly = await user.serve(t, [], env);
  assert.equal((await fetch(`${tokenOnly.url}/oauth/register`, { method: "POST" })).status, 404);
  assert.equal(user.text("state/http/oauth/keys.json"), null);
  const { url } = await user.serve(t, ["--oauth"], env);
  const steps = await oauthSteps(url);
  const { access_token } = await steps.connect(await steps.register());
  assert.deepEqual([await callStatus(url, TOKEN), await callStatus(url, access_token)], [200, 200]);
});

test("a page of an allowed origin can register and get a token, but cannot answer for the owner", async (t) => {
  const Origin = "https://client.test";
  const { url } = await ownersHome().serve(t, ["--allow-origin", Origin]);
  const allowed = [];
  const steps = await oauthSteps(url, async (address, init) => {
    if (!/register|token/.test(new URL(address).pathname)) return fetch(address, init);
    const preflight = { method: "OPTIONS", headers: { Origin, "Access-Control-Request-Method": "POST" } };
    const answers = [
      await fetch(address, preflight),
      await fetch(address, { ...init, headers: { ...init.headers, Origin } }),
    ];
    allowed.push(...answers.map(({ headers }) => headers.get("Access-Control-Allow-Origin")));
    return answers[1];
  });
  const client = await steps.register();
  assert.equal((await steps.connect(client)).status, 200);
  assert.deepEqual(allowed, [Origin, Origin, Origin, Origin]);
  assert.equal((await steps.owner.submit(await steps.ask(client), { answer: "allow" }, { Origin })).status, 403);
});
