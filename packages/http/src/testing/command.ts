import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const COMMAND = ["--conditions=@vault/source", "--no-warnings", fileURLToPath(new URL("../main.ts", import.meta.url))];

const scratchRoot = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "vault-http-test-")));
process.on("exit", () => fs.rmSync(scratchRoot, { recursive: true, force: true }));

export const TOKEN = "a-token-for-tests-0123456789abcdef";

/** A home folder with these files, in which the command runs from source with no other environment. */
export function home(files = {}) {
  const directory = fs.mkdtempSync(path.join(scratchRoot, "home"));
  const at = (name) => path.join(directory, name);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(name.endsWith("/") ? at(name) : path.dirname(at(name)), { recursive: true });
    if (!name.endsWith("/")) fs.writeFileSync(at(name), content);
  }
  const options = (env) => ({
    cwd: directory,
    env: { PATH: process.env.PATH, HOME: directory, USERPROFILE: directory, ...env },
  });
  /** Starts the command, and waits until it has printed something that matches `ready`. */
  const start = (t, args, env, ready) =>
    whenReady(t, spawn(process.execPath, [...COMMAND, ...args], options(env)), ready);
  return {
    at,
    start,
    text: (name) => (fs.existsSync(at(name)) ? fs.readFileSync(at(name), "utf8") : null),
    run: (args, env = {}, input = "") =>
      spawnSync(process.execPath, [...COMMAND, ...args], {
        ...options(env),
        input,
        encoding: "utf8",
        timeout: 120_000,
      }),
    /** Serves on a free loopback port, unless `args` name one. `url` is the origin on that port. */
    async serve(t, args, env = {}) {
      const server = await start(t, ["--port", "0", ...args], env, /Listening on \S+:(\d+)[\s\S]*Serving /);
      const port = server.match[1];
      return { ...server, port, url: `http://127.0.0.1:${port}` };
    },
  };
}

async function whenReady(t, child, ready) {
  t.after(() => child.kill("SIGKILL"));
  const exited = once(child, "close").then(([code]) => code);
  let output = "";
  const match = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
        if (ready.test(output)) resolve(ready.exec(output));
      });
    }
    exited.then((code) => reject(new Error(`The command ended with ${code}: ${output}`)));
  });
  return {
    match,
    output: () => output,
    /** Asks the command to stop, and gives its exit code. */
    stop() {
      child.kill("SIGTERM");
      return exited;
    },
  };
}

/** The SDK's client, connected to the server at this origin. */
export async function connect(t, url, token = TOKEN, name = "test") {
  const client = new Client({ name, version: "1" });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }));
  t.after(() => client.close());
  return client;
}
