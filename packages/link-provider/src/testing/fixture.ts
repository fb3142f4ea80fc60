import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { openVault } from "@vault/core/node";
import { createDownloadLinks } from "../index.ts";

export const KEY = "k".repeat(32);
export const BASE_URL = "https://files.example/download";

/** A real vault of these files until test `t` ends, its links, and a count of the files that they hold open. */
export async function fixture(t, files) {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), "vault-links-test-"));
  t.after(() => fs.rmSync(directory, { recursive: true }));
  const at = (name) => path.join(directory, name);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  }
  const vault = await openVault(directory);
  const held = new Set();
  const counting = {
    async openAttachment(request) {
      const file = await vault.openAttachment(request);
      held.add(file);
      return { ...file, close: () => file.close().then(() => held.delete(file)) };
    },
  };
  const linksWith = (options) =>
    createDownloadLinks({ vaults: { notes: counting }, baseUrl: BASE_URL, keys: [KEY], ...options });
  const { provider, handler } = linksWith();
  return {
    directory,
    at,
    vault,
    held,
    linksWith,
    handler,
    link: (path, version) => provider({ path, version }).uri,
    versionOf: async (path) => (await vault.readBinary({ path, as: "bytes" })).version,
    get: (uri, init) => handler(new Request(uri, init)),
  };
}
