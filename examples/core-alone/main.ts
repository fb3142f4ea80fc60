import { createMemoryStore, createWritableVault, VaultError } from "@vault/core";
import { openVault } from "@vault/core/node";

// In memory: preview a change, apply it, and see a stale version refused.
const scratch = createWritableVault(createMemoryStore({ "Shopping.md": "# Shopping\n\n- twine\n" }));
const { path, version } = await scratch.read({ path: "Shopping.md" });
const addCanes = { type: "append", path, content: "- canes\n", ifMatch: version } as const;
console.log((await scratch.preview(addCanes)).diff);
await scratch.apply(addCanes);
try {
  await scratch.apply(addCanes);
} catch (error) {
  if (!(error instanceof VaultError)) throw error;
  console.log(`A second time: ${error.code}`);
}
await scratch.close();

// On a folder, read-only: search, and list what is due.
const vault = await openVault(process.argv[2] ?? "examples/vault");
const { results } = await vault.searchText({ query: "compost", limit: 1 });
console.log(`Best match for "compost": ${results[0]?.path}`);
const { tasks } = await vault.listTasks({ directory: "Projects", dueBefore: "2026-05-01" });
for (const task of tasks) console.log(`${task.path}:${task.line} ${task.text}`);
await vault.close();
