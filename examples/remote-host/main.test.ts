import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import tls from "node:tls";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { generate } from "selfsigned";
import { lacks } from "../../packages/core/src/testing/lacks.ts";

const PROGRAM = ["--conditions=@vault/source", path.join(import.meta.dirname, "main.ts")];
const RECORDING = randomBytes(5 * 1024 * 1024);

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "vault-remote-test-"));
after(() => fs.rmSync(folder, { recursive: true }));
const settings = {
  VAULT_DIR: path.join(folder, "vault"),
  MCP_TOKEN: randomBytes(32).toString("hex"),
  LINK_KEYS: randomBytes(32).toString("hex"),
  TLS_CERT: path.join(folder, "cert.pem"),
  TLS_KEY: path.join(folder, "key.pem"),
  PORT: "0",
};
const pems = await generate([{ name: "commonName", value: "127.0.0.1" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
});
tls.setDefaultCACertificates([pems.cert]);
fs.writeFileSync(settings.TLS_CERT, pems.cert);
fs.writeFileSync(settings.TLS_KEY, pems.private);
fs.mkdirSync(settings.VAULT_DIR);
fs.writeFileSync(path.join(settings.VAULT_DIR, "réunion 1.mp3"), RECORDING);

const authorised = { Authorization: `Bearer ${settings.MCP_TOKEN}` };

async function startHost(t, changes = {}) {
  const child = spawn(process.execPath, PROGRAM, {
    env: { ...settings, ...changes },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => child.kill("SIGKILL"));
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const [, address, port] = line.match(/ on (.+), port (\d+)$/);
  /** The answer to a request that may have any headers, Host included. */
  const send = async (target, headers = {}, body = undefined) => {
    const options = {
      host: address,
      port,
      path: target,
      method: body ? "POST" : "GET",
      headers,
      servername: "",
      agent: false,
    };
    const [response] = await once(
      https
        .request(options)
        .on("error", () => {})
        .end(body),
      "response",
    );
    return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
  };
  return { child, address, origin: `https://${address}:${port}`, send };
}

test("the SDK's client gets a link whose bytes this host and a replica both serve", async (t) => {
  const host = await startHost(t);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StreamableHTTPClientTransport(new URL("/mcp", host.origin), { requestInit: { headers: authorised } }),
  );
  const { tools } = await client.listTools();
  assert.ok(tools.every(({ annotations }) => annotations.readOnlyHint));
  const { content } = await client.callTool({ name: "vault_read_binary", arguments: { path: "réunion 1.mp3" } });
  await client.close();

  const link = new URL(content.find(({ type }) => type === "resource_link").uri);
  assert.ok(RECORDING.equals(Buffer.from(await (await fetch(link)).arrayBuffer())));

  host.child.kill("SIGTERM");
  assert.deepEqual(await once(host.child, "exit"), lacks.signals ? [null, "SIGTERM"] : [0, null]);
  const replica = await startHost(t, {
    PUBLIC_URL: host.origin,
    LINK_KEYS: `${"n".repeat(32)},${settings.LINK_KEYS}`,
  });
  assert.ok(RECORDING.equals((await replica.send(link.pathname + link.search, { Host: link.host })).body));
});

test("it listens on loopback, and refuses a wrong token, Host or Origin", async (t) => {
  const { address, send } = await startHost(t);
  assert.equal(address, "127.0.0.1");
  const statusWith = async (headers) => (await send("/mcp", { ...authorised, ...headers }, "{}")).status;
  assert.equal(await statusWith({ Authorization: "Bearer wrong" }), 401);
  assert.equal(await statusWith({ Host: "other.example" }), 403);
  assert.equal(await statusWith({ Origin: "https://other.example" }), 403);
});

test("it does not start without a token", () => {
  const env = { ...settings, MCP_TOKEN: "" };
  const { status, stderr } = spawnSync(process.execPath, PROGRAM, { env, encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /Set MCP_TOKEN/);
});
