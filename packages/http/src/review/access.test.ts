import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, logIn } from "../testing/browser.ts";
import { connect, home, TOKEN } from "../testing/command.ts";
import { callStatus, oauthSteps, ownersHome } from "../testing/oauth.ts";
import { propose, reviewer, startReview, write } from "../testing/review.ts";

test("a client's token is refused on every page and form, also with the owner's form token", async (t) => {
  const user = ownersHome();
  const id = await propose(user, [write("B.md", "secret words")]);
  const { url } = await user.serve(t, ["--oauth"], { VAULT_MCP_TOKEN: TOKEN });
  const steps = await oauthSteps(url);
  const { access_token } = await steps.connect(await steps.register(), { scope: "vault:write" }, { mode: "full" });
  const page = await reviewer(url, steps.owner).open(`/review/proposals/${id}`);
  const [cookie] = [...steps.owner.cookies.keys()].filter((name) => name.includes("session"));
  const paths = ["", `/proposals/${id}`, "/history", "/history/x", "/clients", "/none"];
  for (const token of [access_token, TOKEN]) {
    assert.equal(await callStatus(url, token), 200);
    const headers = { Authorization: `Bearer ${token}`, Cookie: `${cookie}=${token}` };
    for (const path of paths) {
      const response = await fetch(`${url}/review${path}?access_token=${token}`, { headers, redirect: "manual" });
      assert.deepEqual([response.status, await response.text()], [303, ""], path);
      assert.match(response.headers.get("Location"), /\/owner\/login\?/);
      assert.equal((await fetch(`${url}/review${path}`, { method: "POST", headers })).status, 403, path);
    }
    assert.equal((await page.press("Accept B.md", { headers })).status, 403);
  }
  assert.equal(user.text("vault/B.md"), null);
  await page.press("Accept B.md");
  assert.equal(user.text("vault/B.md"), "secret words");
});

test("a form from another site is refused, even from one whose pages may be clients", async (t) => {
  const user = ownersHome();
  const id = await propose(user, [write("B.md", "b")]);
  const { url } = await user.serve(t, ["--allow-origin", "https://app.test"]);
  const page = await reviewer(url, await logIn(url)).open(`/review/proposals/${id}`);
  for (const forged of [
    { headers: { Origin: "https://app.test" } },
    { headers: { Origin: "null" } },
    { headers: { "Sec-Fetch-Site": "same-site" } },
    { fields: { form_token: "" } },
  ]) {
    assert.equal((await page.press("Accept B.md", forged)).status, 403);
  }
  assert.equal(user.text("vault/B.md"), null);
});

test("in propose mode the page writes, and clients still cannot", async (t) => {
  const user = ownersHome();
  const server = await user.serve(t, ["--mode", "propose"], { VAULT_MCP_TOKEN: TOKEN });
  const client = await connect(t, server.url);
  await client.callTool({ name: "propose_new_note", arguments: { path: "B.md", source: "A packet" } });
  const review = reviewer(server.url, await logIn(server.url));
  await (await (await review.open("/review")).follow("B.md")).press("Accept B.md");
  assert.ok(!(await client.callTool({ name: "vault_read", arguments: { path: "B.md" } })).isError);
  await callStatus(server.url, TOKEN, { name: "vault_write", arguments: { path: "C.md", content: "c" } });
  assert.equal(user.text("vault/C.md"), null);
  assert.equal(await server.stop(), 0);
});

test("in read-only mode the page shows everything and changes nothing, but can revoke a client", async (t) => {
  const user = ownersHome();
  const id = await propose(user, [write("B.md", "b"), write("C.md", "c")]);
  const full = await user.serve(t);
  const before = await reviewer(full.url, await logIn(full.url)).open(`/review/proposals/${id}`);
  const change = await (await before.press("Accept C.md")).follow("See or undo");
  await full.stop();

  const { url } = await user.serve(t, ["--mode", "read-only"]);
  const steps = await oauthSteps(url);
  const review = reviewer(url, steps.owner);
  const empty = await review.open("/review/clients");
  assert.match(empty.words, /No client is connected/);
  const form_token = /name="form_token" value="([^"]*)"/.exec(empty.text)[1];
  for (const [
    {
      url: { pathname },
      text,
    },
    name,
  ] of [
    [before, "accept"],
    [before, "discard"],
    [change, "undo"],
  ]) {
    const page = await review.open(pathname);
    assert.match(page.words, /read-only mode.*Added:c/);
    assert.deepEqual(page.buttons, []);
    const body = new URLSearchParams({
      form_token,
      [name]: new RegExp(`name="${name}" value="([^"]*)"`).exec(text)[1],
    });
    const answer = await steps.owner.open(url + pathname, { method: "POST", body });
    assert.deepEqual([answer.status, /read-only mode/.test(answer.text)], [403, true]);
  }
  assert.deepEqual([user.text("vault/B.md"), user.text("vault/C.md")], [null, "c"]);

  const { access_token } = await steps.connect(await steps.register({ client_name: "<b>Gardener</b>" }));
  assert.equal(await callStatus(url, access_token), 200);
  const clients = await review.open("/review/clients");
  assert.match(clients.words, /<b>Gardener<\/b>.*Read notes.*client\.test.*\/mcp/);
  assert.match((await clients.press("Revoke <b>Gardener</b>")).words, /Revoked <b>Gardener.*No client is connected/);
  assert.equal(await callStatus(url, access_token), 401);
});

test("review serves only the page, to the first browser that opens its link, and only on this machine", async (t) => {
  const user = home({ "vault/A.md": "a" });
  const server = await startReview(t, user, ["vault", "--log-dir", "logs"], {
    VAULT_MCP_TOKEN: TOKEN,
    LOG_LEVEL: "debug",
  });
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  assert.equal((await browser().open(`${server.url}/review`)).status, 403);
  assert.equal((await browser().open(server.link)).url.pathname, "/review");
  assert.equal((await browser().open(server.link)).status, 403);
  assert.equal(await callStatus(server.url, TOKEN), 404);
  assert.equal(await server.stop(), 0);
  assert.ok(!user.text("logs/vault-mcp.log").includes(new URL(server.link).searchParams.get("key")));
  const { status, stderr } = user.run(["review", "vault", "--public-url", "https://notes.test"]);
  assert.deepEqual([status, /only this machine/.test(stderr)], [2, true]);
});
