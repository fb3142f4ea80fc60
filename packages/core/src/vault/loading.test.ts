import assert from "node:assert/strict";
import { registerHooks } from "node:module";
import { test } from "node:test";

const LIBRARIES = /\/node_modules\/(luxon|moment|rrule|chrono-node|@?[\w/-]*quickjs[\w-]*|unpdf|sharp)\//;
/** All of these folders but their entry files, and the facts that the registry lists. */
const ON_FIRST_USE = /\/(plugins\/[\w-]+|features\/passages)\/(?!index\.ts|facts\/)/;

test("a vault that is only searched, listed and edited loads no plugin, no passage search and none of their libraries", async () => {
  const loaded = [];
  registerHooks({
    load(url, context, next) {
      loaded.push(url);
      return next(url, context);
    },
  });
  const loadedOf = (pattern) => loaded.filter((url) => pattern.test(url));
  const { createMemoryStore, createWritableVault } = await import("../index.ts");
  const vault = createWritableVault(createMemoryStore({ "A.md": "kelp #sea [[B]]\n", "B.md": "- [ ] Dive\n" }), {
    ifMatch: "overwrite",
  });
  await vault.read({ path: "A.md" });
  await vault.searchText({ query: "kelp" });
  await vault.listTags({});
  await vault.listLinks({ path: "B.md" });
  await vault.apply({ type: "append", path: "A.md", content: "More\n" });
  assert.deepEqual([...loadedOf(LIBRARIES), ...loadedOf(ON_FIRST_USE)], []);

  await vault.searchPassages({ query: "kelp" });
  await vault.queryDataview({ query: "LIST" });
  assert.ok(loadedOf(ON_FIRST_USE).length > 0 && loadedOf(LIBRARIES).length > 0);
});
