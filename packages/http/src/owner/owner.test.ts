import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LIMITS } from "@vault/core";
import { createRoutes } from "../site.ts";
import { browser, logIn, PASSPHRASE } from "../testing/browser.ts";
import { home, TOKEN } from "../testing/command.ts";
import { createLinkOwner, createPassphraseOwner } from "./index.ts";
import { writePassphrase } from "./passphrase.ts";

const ORIGIN = "https://notes.test";
const url = new URL(ORIGIN);

/** Answers in this process, with one guarded page. `from(address)` gives a `fetch` for a client at that address. */
function guardedSite(owner) {
  const app = createRoutes()
    .use((c, next) => {
      c.set("address", c.env.address);
      return next();
    })
    .route("/", owner.routes)
    .all("/review", async (c) => {
      const visit = await owner.admit(c.req.raw);
      if (visit instanceof Response) return visit;
      const token = `<input type="hidden" name="form_token" value="${visit.session.formToken}">`;
      return c.html(`Admitted ${visit.form.get("say") ?? ""}<form action="/review">${token}</form>`);
    });
  return (address = "first") =>
    (target, init) =>
      app.request(target, init, { address });
}

async function passphraseSite(passphrase = PASSPHRASE) {
  const directory = home().at("http");
  const logged = [];
  await writePassphrase(directory, passphrase);
  const from = guardedSite(createPassphraseOwner({ url, directory, log: { write: (_, line) => logged.push(line) } }));
  const attempt = async (visitor, passphrase) => visitor.submit(await visitor.open(`${ORIGIN}/review`), { passphrase });
  return { directory, logged, from, attempt };
}

test("the passphrase leads back to the page that was asked for, and a wrong one does not", async () => {
  const { from, logged } = await passphraseSite();
  const owner = browser(from());
  const login = await owner.open(`${ORIGIN}/review?page=2&a=b`);
  const refused = await owner.submit(login, { passphrase: "not the passphrase" });
  assert.deepEqual([refused.status, owner.cookies.size], [403, 0]);
  const page = await owner.submit(refused, { passphrase: PASSPHRASE });
  assert.deepEqual([page.status, page.url.href], [200, `${ORIGIN}/review?page=2&a=b`]);
  assert.deepEqual(logged, ["A wrong passphrase came from first", "The owner logged in from first"]);
});

test("cookies are hidden from scripts, and bound to the host and to TLS", async () => {
  const { from } = await passphraseSite();
  const body = new URLSearchParams({ passphrase: PASSPHRASE });
  const cookies = (await from()(`${ORIGIN}/owner/login`, { method: "POST", body })).headers.getSetCookie();
  assert.equal(cookies.length, 2);
  for (const cookie of cookies) assert.match(cookie, /^__Host-.*; Path=\/; HttpOnly; Secure; SameSite=Lax$/);
});

test("a login never leads to another site", async () => {
  const owner = await logIn(ORIGIN, (await passphraseSite()).from());
  for (const next of ["//other.test", "/\\other.test", "https://notes.test.other.test/", `blob:${ORIGIN}/a`, "//["]) {
    const page = await owner.open(`${ORIGIN}/owner/login?${new URLSearchParams({ next })}`);
    assert.deepEqual([page.url.href, page.leavesTo], [`${ORIGIN}/review`, undefined], next);
  }
});

test("a form counts only with the session's token, and from our own page", async () => {
  const { from } = await passphraseSite();
  const [owner, elsewhere] = [await logIn(ORIGIN, from()), await logIn(ORIGIN, from())];
  const page = await owner.open(`${ORIGIN}/review`);
  assert.match((await owner.submit(page, { say: "yes" })).text, /^Admitted yes/);
  const stranger = browser(from());
  const refusals = [
    await owner.submit(page, { form_token: "" }),
    await owner.submit(page, {}, { Origin: "https://other.test" }),
    await owner.submit(page, {}, { Origin: "null" }),
    await owner.submit(page, {}, { "Sec-Fetch-Site": "same-site" }),
    await elsewhere.submit(page),
    await stranger.submit(page, {}, { Authorization: `Bearer ${TOKEN}` }),
    await stranger.submit(await stranger.open(page.url), { passphrase: PASSPHRASE }, { Origin: "https://other.test" }),
  ];
  for (const { status } of refusals) assert.equal(status, 403);
});

test("a session ends by logging out, with time, and with a new passphrase", async (t) => {
  const { from, directory } = await passphraseSite();
  const isIn = async (owner) => (await owner.open(`${ORIGIN}/review`)).text.startsWith("Admitted");
  const [leaving, staying] = [await logIn(ORIGIN, from()), await logIn(ORIGIN, from())];
  const copy = browser(from());
  for (const pair of leaving.cookies) copy.cookies.set(...pair);
  const page = await leaving.open(`${ORIGIN}/review`);
  await leaving.submit({ ...page, text: page.text.replace("/review", "/owner/logout") });
  assert.deepEqual([await isIn(leaving), await isIn(copy), await isIn(staying)], [false, false, true]);

  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + LIMITS.ownerSession.value });
  assert.equal(await isIn(staying), false);
  t.mock.timers.reset();
  assert.equal(await isIn(staying), true);
  await writePassphrase(directory, PASSPHRASE);
  assert.equal(await isIn(staying), false);
});

test("attempts are limited, also when they come at once, until a new passphrase is set", async () => {
  const { from, attempt, directory } = await passphraseSite();
  const guesses = await Promise.all(Array.from({ length: 8 }, () => attempt(browser(from()), "a wrong guess")));
  assert.deepEqual(guesses.map(({ status }) => status).sort(), [403, 403, 403, 403, 403, 429, 429, 429]);
  const locked = await attempt(browser(from()), PASSPHRASE);
  assert.deepEqual([locked.status, Number(locked.headers.get("Retry-After")) > 0], [429, true]);
  assert.match(locked.text, /Try again in 15 min/);
  assert.equal((await attempt(browser(from("second")), PASSPHRASE)).status, 200);
  await writePassphrase(directory, PASSPHRASE);
  assert.equal((await attempt(browser(from()), PASSPHRASE)).status, 200);
});

test("wrong attempts from many addresses close the login, but not for a browser that has logged in before", async () => {
  const { from, attempt, directory } = await passphraseSite();
  const known = await logIn(ORIGIN, from());
  known.cookies.delete("__Host-vault-session");
  const addresses = Array.from({ length: LIMITS.allLoginAttempts.value }, (_, index) => `address ${index}`);
  // A low cost makes the wrong attempts quick.
  const file = `${directory}/passphrase.json`;
  const stored = fs.readFileSync(file, "utf8");
  fs.writeFileSync(file, stored.replace(/"N":\d+/, '"N":16'));
  for (const address of addresses) assert.equal((await attempt(browser(from(address)), "a guess")).status, 403);
  fs.writeFileSync(file, stored);
  assert.equal((await attempt(browser(from("new")), PASSPHRASE)).status, 429);
  assert.equal((await attempt(known, PASSPHRASE)).status, 200);
});

test("a passphrase matches however its accents and outer spaces were typed", async () => {
  const { from, attempt } = await passphraseSite("\uFEFFcre\u0300me bru\u0302le\u0301e 庭\r\n");
  assert.equal((await attempt(browser(from()), "crème brûlée 庭 ")).status, 200);
});

test("with no passphrase nobody gets in, and the page says how to set one", async () => {
  const { from, directory } = await passphraseSite();
  const owner = await logIn(ORIGIN, from());
  fs.rmSync(directory, { recursive: true });
  assert.match((await owner.open(`${ORIGIN}/review`)).text, /vault-mcp-http passphrase/);
  assert.equal((await owner.open(`${ORIGIN}/owner/login`, { method: "POST", body: "passphrase=" })).status, 403);
});

test("the link lets in one browser, once", async () => {
  const owner = createLinkOwner({ url });
  const from = guardedSite(owner);
  const [first, second] = [browser(from()), browser(from())];
  assert.equal((await second.open(`${owner.link}x`)).status, 403);
  assert.equal((await second.open(owner.link, { method: "HEAD" })).status, 403);
  assert.match((await first.open(owner.link)).text, /^Admitted/);
  assert.match((await first.open(owner.link)).text, /^Admitted/);
  assert.match((await second.open(owner.link)).text, /It works once/);
  assert.equal((await second.open(`${ORIGIN}/review`)).status, 403);
});

test("the command takes the passphrase from its input alone, and keeps only a private hash", async (t) => {
  const user = home({ "vault/A.md": "text" });
  for (const [args, input, advice] of [
    [[PASSPHRASE], "", /never as an argument/],
    [[], "too short\n", /12 to 1024 characters/],
    [[], "the first line\nthe second line\n", /one line/],
  ]) {
    const { status, stderr } = user.run(["passphrase", ...args], {}, input);
    assert.deepEqual([status, advice.test(stderr), stderr.includes(PASSPHRASE)], [2, true, false], stderr);
  }
  assert.equal(user.run(["passphrase", "--state-dir", "state"], {}, `${PASSPHRASE}\r\n`).status, 0);
  assert.doesNotMatch(user.text("state/http/passphrase.json"), /horse/);
  if (process.platform !== "win32") {
    const modes = ["state/http", "state/http/passphrase.json"].map((name) => fs.statSync(user.at(name)).mode & 0o777);
    assert.deepEqual(modes, [0o700, 0o600]);
  }
  const server = await user.serve(t, ["vault", "--state-dir", "state"], { VAULT_MCP_TOKEN: TOKEN });
  await logIn(server.url);
  assert.doesNotMatch(server.output(), /horse/);
});
