import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import fs from "node:fs";
import { logIn, setPassphrase } from "./browser.ts";
import { home } from "./command.ts";

export const CALLBACK = "https://client.test/callback";

/** A home folder with a vault and a passphrase. `records(kind)` lists the files of one kind that the issuer has stored. */
export function ownersHome() {
  const user = home({ "vault/A.md": "first\n" });
  const run = (args, ...rest) => user.run([...args, "--state-dir", "state"], ...rest);
  setPassphrase({ run });
  const records = (kind) => {
    const folder = user.at(`state/http/oauth/${kind}`);
    return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
  };
  const serve = (t, args = [], env = {}) =>
    user.serve(t, ["vault", "--state-dir", "state", ...args], { LOG_LEVEL: "debug", ...env });
  return { ...user, run, serve, records, grants: () => JSON.parse(run(["grants", "list", "--json"]).stdout).grants };
}

/** Makes stored codes or tokens look as they do once their time is over. */
export function expire(files) {
  for (const file of files) {
    const stored = JSON.parse(fs.readFileSync(file, "utf8"));
    stored.record.exp = Math.floor(Date.now() / 1000) - 1;
    fs.writeFileSync(file, JSON.stringify(stored));
  }
}

const formOf = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));
const answerOf = async (response) => ({ status: response.status, ...JSON.parse((await response.text()) || "{}") });

/** Each step of OAuth on its own, for requests that the SDK would not send. A field set to undefined is left out. */
export async function oauthSteps(origin, send = fetch) {
  const owner = await logIn(origin, send);
  const post = async (path, { client_id, client_secret }, fields) =>
    answerOf(await send(origin + path, { method: "POST", body: formOf({ client_id, client_secret, ...fields }) }));
  const steps = {
    owner,
    async register(metadata = {}) {
      const body = JSON.stringify({
        client_name: "Gardener",
        redirect_uris: [CALLBACK],
        token_endpoint_auth_method: "none",
        ...metadata,
      });
      const headers = { "Content-Type": "application/json" };
      return answerOf(await send(`${origin}/oauth/register`, { method: "POST", headers, body }));
    },
    /** Opens the client's request in the owner's browser. */
    async ask(client, fields = {}) {
      const verifier = randomBytes(32).toString("base64url");
      const query = formOf({
        response_type: "code",
        client_id: client.client_id,
        redirect_uri: client.redirect_uris[0],
        code_challenge: createHash("sha256").update(verifier).digest("base64url"),
        code_challenge_method: "S256",
        resource: `${origin}/mcp`,
        state: "the state",
        ...fields,
      });
      return { ...(await owner.open(`${origin}/oauth/authorize?${query}`)), verifier };
    },
    /** Gives the fields with which the client redeems its code. */
    async allow(client, fields = {}, choice = {}) {
      const page = await steps.ask(client, fields);
      const { leavesTo, text } = await owner.submit(page, { answer: "allow", ...choice });
      const code = leavesTo?.searchParams.get("code") ?? assert.fail(`No code: ${leavesTo ?? text}`);
      return { code, code_verifier: page.verifier, redirect_uri: fields.redirect_uri ?? client.redirect_uris[0] };
    },
    redeem: (client, fields) => post("/oauth/token", client, { grant_type: "authorization_code", ...fields }),
    refresh: (client, { refresh_token }, fields = {}) =>
      post("/oauth/token", client, { grant_type: "refresh_token", refresh_token, ...fields }),
    revoke: (client, token) => post("/oauth/revoke", client, { token }),
    connect: async (client, fields = {}, choice = {}) =>
      steps.redeem(client, await steps.allow(client, fields, choice)),
  };
  return steps;
}

/** The HTTP status of a tool's call with this token. */
export async function callStatus(origin, token, params = { name: "vault_read", arguments: { path: "A.md" } }) {
  const response = await fetch(`${origin}/mcp`, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${token}`,
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  });
  await response.text();
  return response.status;
}
