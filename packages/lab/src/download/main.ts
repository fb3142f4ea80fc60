import { fork } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { get } from "node:https";
import { join } from "node:path";
import { openVault } from "@vault/core/node";
import { createDownloadLinks } from "@vault/link-provider";
import { Command } from "commander";
import { generate } from "selfsigned";
import { scratchFolder } from "../copy-vault.ts";
import { wholeNumber } from "../whole-number.ts";
import type { HostSetup, HostState } from "./host.ts";

const MIB = 1024 * 1024;
const ALLOWED_GROWTH = 64_000_000;
const FILE = "large.bin";

const { mebibytes } = new Command("download")
  .description("Downloads a large file through signed links over HTTPS, and measures the host's memory.")
  .option("--mebibytes <count>", "the size of the file", wholeNumber, 1024)
  .parse()
  .opts<{ mebibytes: number }>();

/** Returns the file's version. */
function writeRandomFile(file: string): string {
  const hash = createHash("sha256");
  for (let written = 0; written < mebibytes; written++) {
    const block = randomBytes(MIB);
    hash.update(block);
    appendFileSync(file, block);
  }
  return `sha256:${hash.digest("hex")}`;
}

async function downloadVersion(uri: string, ca: string): Promise<string> {
  const [response] = (await once(get(uri, { ca }), "response")) as [IncomingMessage];
  const hash = createHash("sha256");
  for await (const block of response) hash.update(block);
  return `sha256:${hash.digest("hex")}`;
}

/** One download from a fresh host, through a link that this process signs. */
async function measure(setup: HostSetup, version: string | undefined) {
  const host = fork(new URL("host.ts", import.meta.url));
  const ask = async (message: object) => {
    host.send(message);
    return ((await once(host, "message")) as [HostState])[0];
  };
  const before = await ask(setup);
  const vaults = { lab: await openVault(setup.directory) };
  const { provider } = createDownloadLinks({
    vaults,
    baseUrl: `https://127.0.0.1:${before.port}/`,
    keys: [setup.linkKey],
  });
  const { uri } = await provider({
    path: FILE,
    mimeType: "application/octet-stream",
    sizeBytes: mebibytes * MIB,
    version,
  });
  const start = performance.now();
  const received = await downloadVersion(uri, setup.tls.cert);
  const seconds = (performance.now() - start) / 1000;
  const after = await ask({});
  host.disconnect();
  return { received, seconds, growth: after.peakRss - before.rss };
}

const directory = scratchFolder();
const version = writeRandomFile(join(directory, FILE));
const { private: key, cert } = await generate([{ name: "commonName", value: "127.0.0.1" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
});
const setup = { directory, linkKey: randomBytes(32).toString("hex"), tls: { key, cert } };

for (const [name, pinned] of Object.entries({ plain: undefined, versioned: version })) {
  const { received, seconds, growth } = await measure(setup, pinned);
  const bytes = received === version ? "the same bytes" : "WRONG BYTES";
  console.log(
    `${name} link: ${mebibytes} MiB, ${bytes}, ${seconds.toFixed(1)} s, peak memory +${Math.round(growth / 1e6)} MB`,
  );
  if (received !== version || growth >= ALLOWED_GROWTH) process.exitCode = 1;
}
