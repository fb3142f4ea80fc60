import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { home } from "../testing/command.ts";
import { callStatus, oauthSteps } from "../testing/oauth.ts";

// Files as a test server wrote them, with keys that were never used elsewhere. They are never regenerated: a new format
// gets a new sample beside this one.
const sample = JSON.parse(fs.readFileSync(new URL("../../snapshots/format-1.json", import.meta.url), "utf8"));
const FLAGS = ["vault", "--state-dir", "state", "--public-url", sample.origin];

/** The sample's files, with tokens that have not expired yet. */
function homeWithSample() {
  const exp = Math.floor(Date.now() / 1000) + 3600;
  const files = Object.entries(sample.files).map(([name, { format, record }]) => [
    `state/http/${name}`,
    JSON.stringify({ format, record: { ...record, ...(record.exp && { exp }) } }),
  ]);
  return home({ "vault/A.md": "text", ...Object.fromEntries(files) });
}

test("the passphrase, keys, clients, grant and tokens of format 1 all still work", async (t) => {
  const user = homeWithSample();
  const { url } = await user.serve(t, FLAGS);
  const steps = await oauthSteps(sample.origin, (address, init) => fetch(address.replace(sample.origin, url), init));
  assert.match(user.run(["grants", "--state-dir", "state"]).stdout, /a02ff16091f7 +propose +client\.test .* Gardener/);
  const { keys } = await (await fetch(`${url}/oauth/jwks`)).json();
  assert.equal(keys[0].n, sample.files["oauth/keys.json"].record.signing[0].n);
  assert.equal(await callStatus(url, sample.tokens.access_token), 200);
  const refreshed = await steps.refresh(sample.client, sample.tokens);
  assert.deepEqual([refreshed.scope, await callStatus(url, refreshed.access_token)], ["vault:read vault:propose", 200]);
  assert.equal((await steps.refresh(sample.client, sample.usedTokens)).error, "invalid_grant");
  assert.equal(await callStatus(url, refreshed.access_token), 401);
  assert.equal((await steps.connect(sample.unusedClient)).status, 200);
});

test("a file that is damaged or of a later format stops the start, is named, and stays as it is", () => {
  for (const [name, text, advice] of [
    ["passphrase.json", '{"format":1,"rec', /passphrase\.json is damaged/],
    ["oauth/keys.json", '{"format":2}', /keys\.json was written by a later version/],
  ]) {
    const user = homeWithSample();
    fs.writeFileSync(user.at(`state/http/${name}`), text);
    const { status, stderr } = user.run([...FLAGS, "--port", "0"]);
    assert.match(stderr, advice);
    assert.deepEqual([status, user.text(`state/http/${name}`)], [1, text]);
  }
});
