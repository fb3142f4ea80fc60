import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import * as second from "@modelcontextprotocol/client";
import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { browser, PASSPHRASE } from "../testing/browser.ts";
import { CALLBACK, callStatus, expire, ownersHome } from "../testing/oauth.ts";

/** What an app keeps for the SDK. `secrets` gathers every token and verifier that passed through it. */
function appStorage() {
  const kept = {};
  const secrets = [];
  const keep = (name) => (value) => {
    kept[name] = value;
    secrets.push(...(name === "verifier" ? [value] : [value.access_token, value.refresh_token].filter(Boolean)));
  };
  const authProvider = {
    redirectUrl: CALLBACK,
    clientMetadata: { client_name: "Gardener", redirect_uris: [CALLBACK], token_endpoint_auth_method: "none" },
    clientInformation: () => kept.client,
    saveClientInformation: keep("client"),
    tokens: () => kept.tokens,
    saveTokens: keep("tokens"),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep("verifier"),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep("discovery"),
    redirectToAuthorization: keep("address"),
    invalidateCredentials: (name) => delete kept[name],
  };
  return { kept, secrets, authProvider };
}

const SDKS = {
  1: { Client, StreamableHTTPClientTransport, UnauthorizedError, answer: (query) => query.get("code") },
  2: { ...second, answer: (query) => query },
};

for (const [version, sdk] of Object.entries(SDKS)) {
  test(`SDK ${version} connects, calls, refreshes, outlives a restart, and is shut out when revoked`, async (t) => {
    const user = ownersHome();
    const server = await user.serve(t);
    const { kept, secrets, authProvider } = appStorage();
    const transport = () => new sdk.StreamableHTTPClientTransport(new URL("/mcp", server.url), { authProvider });
    const newClient = () => new sdk.Client({ name: "test", version: "1" });

    const unauthorized = transport();
    await assert.rejects(newClient().connect(unauthorized), sdk.UnauthorizedError);
    const owner = browser();
    const consent = await owner.submit(await owner.open(kept.address), { passphrase: PASSPHRASE });
    assert.match(consent.text, /Gardener[\s\S]*client\.test/);
    const { searchParams } = (await owner.submit(consent, { answer: "allow" })).leavesTo;
    await unauthorized.finishAuth(sdk.answer(searchParams));

    const client = newClient();
    await client.connect(transport());
    t.after(() => client.close());
    const write = (name) => client.callTool({ name: "vault_write", arguments: { path: `${name}.md`, content: name } });
    await write("second");

    const first = kept.tokens;
    expire(user.records("access-tokens"));
    assert.equal(await callStatus(server.url, first.access_token), 401);
    await write("third");
    const refreshed = kept.tokens;
    assert.notEqual(refreshed.refresh_token, first.refresh_token);

    assert.equal(await server.stop(), 0);
    const restarted = await user.serve(t, ["--port", server.port]);
    await write("fourth");
    assert.equal(kept.tokens, refreshed);
    expire(user.records("access-tokens"));
    const read = () => client.callTool({ name: "vault_read", arguments: { path: "A.md" } });
    await Promise.all([read(), write("fifth"), read()]);

    const [grant, ...others] = user.grants();
    assert.deepEqual(
      [grant.clientName, grant.redirectsTo, grant.mode, others],
      ["Gardener", "client.test", "full", []],
    );
    const stored = fs.readdirSync(user.at("state/http"), { recursive: true, withFileTypes: true });
    const onDisk = stored.map((entry) => (entry.isFile() ? fs.readFileSync(`${entry.parentPath}/${entry.name}`) : ""));
    assert.equal(user.run(["grants", "revoke", grant.id]).status, 0);
    await assert.rejects(write("sixth"), sdk.UnauthorizedError);
    assert.deepEqual(fs.readdirSync(user.at("vault")).sort(), [
      "A.md",
      "fifth.md",
      "fourth.md",
      "second.md",
      "third.md",
    ]);

    // The client still has its registration, so the owner can let it in again.
    const again = await owner.submit(await owner.open(kept.address), { passphrase: PASSPHRASE });
    assert.match(again.text, /Gardener/);

    const output = server.output() + restarted.output();
    const exposed = [output, ...onDisk, ...stored.map(({ name }) => name)].join();
    for (const secret of [...secrets, searchParams.get("code"), PASSPHRASE]) assert.ok(!exposed.includes(secret));
    assert.doesNotMatch(output, /oidc-provider/);
  });
}
