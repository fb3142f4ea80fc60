import { nodePorts } from "../node/open-vault.ts";
import { VaultRoot } from "../node/vault-root.ts";
import { joinPath } from "../path/names.ts";
import { encodeText, versionOf } from "../path/text-policy.ts";
import { createMemoryStore } from "../store/memory-store.ts";
import { createWritableVault } from "../writable-vault.ts";
import { temporaryFolder } from "./fixtures.ts";

const { guard, loadTreeBuilder } = nodePorts(new VaultRoot(temporaryFolder()));

/** The `ifMatch` for a file that holds this text. */
export const versionOfText = (text) => versionOf(encodeText(text));

/** Every file of a store, dot-files too, as text. */
export async function storedFiles(store) {
  const files = [];
  const folders = [""];
  for (const folder of folders) {
    for (const { name, stat } of await store.list(folder)) {
      const path = joinPath(folder, name);
      if (stat.isFolder) folders.push(path);
      else files.push([path, Buffer.from(await store.read(path, stat)).toString()]);
    }
  }
  return Object.fromEntries(files.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A writable vault in memory. `files()` gives what it holds now. */
export function memoryVault(files, options = {}) {
  const store = createMemoryStore(files);
  const vault = createWritableVault(store, { guard, loadTreeBuilder, ...options });
  return { vault, store, files: () => storedFiles(store) };
}

/** Applies one operation to these files, and gives its receipt and the files afterwards. */
export async function applyTo(files, operation, options = {}) {
  const { vault, store } = memoryVault(files, options);
  return { receipt: await vault.apply(operation), files: await storedFiles(store) };
}
