import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openVault } from "@vault/core/node";
import type { Check } from "../check.ts";

/** Every note reads exactly and maps, and the vault-wide queries answer with their default arguments. */
export const check: Check = {
  async run({ folder }) {
    const vault = await openVault(folder);
    const counts = { "notes read and mapped": 0, "with broken YAML": 0 };
    const mismatches: string[] = [];
    const { files } = await vault.list({ recursive: true, kind: "note", limit: Number.MAX_SAFE_INTEGER });
    for (const path of files) {
      try {
        const [note, map] = [await vault.read({ path }), await vault.readMap({ path })];
        if (note.content !== readFileSync(join(folder, path), "utf8"))
          mismatches.push(`${path}: the read is not exact`);
        if (map.version !== note.version) mismatches.push(`${path}: the map has another version`);
        counts["notes read and mapped"]++;
        if (note.frontmatterError) counts["with broken YAML"]++;
      } catch (error) {
        mismatches.push(`${path}: ${error}`);
      }
    }
    const [sample = ""] = files;
    const query = { "==": [{ var: "path" }, sample] };
    const [found, tagList] = [await vault.searchQuery({ query }), await vault.listTags()];
    if (found.results[0]?.filename !== files[0]) mismatches.push(`${sample}: a query for its path does not find it`);
    if (found.scan?.incomplete || tagList.scan?.incomplete) mismatches.push("A scan was incomplete");
    await vault.close();
    return { counts: { ...counts, tags: tagList.tags.length }, mismatches };
  },
};
