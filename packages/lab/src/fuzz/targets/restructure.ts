import assert from "node:assert/strict";
import { createMemoryStore, createWritableVault, type Vault } from "@vault/core";
import { type Target, unlessRefused, words } from "../target.ts";

const FIXED = {
  "Into.md":
    "---\ntags: [b]\nn: 2\n---\n# Care\n\nkept1[^1] [site] ^a\n\n[^1]: kept2\n\n[site]: https://example.org/b\n",
  "Log/Other.md": "[[Note#Care]] [[Note#^a]] [x](../Note.md#Deep) ![[Note]] [[Into#Care]] [[Into#^a]]\n",
};
const MARKER = /kept\d/g;

const countBroken = async (vault: Vault) =>
  (await vault.audit({ checks: ["broken_links", "broken_anchors"], directory: "Log" })).total;

/** Sections that are extracted and notes that are merged, with their anchors, footnotes and link definitions. */
export const target: Target = {
  samples: [
    "---\ntags: [a]\nn: 1\n---\n# Care\n\nkept3[^1] [site] [[#Deep]] ^a\n\n## Deep\n\n- kept4\n\n# Rest\n\nkept5[^1]\n\n[^1]: kept6\n\n[site]: Into.md",
    "Care\n====\n\n> kept3 [a][b]\n>\n> [b]: Log/Other.md\n\n^a\n\nDeep\n----\n\n```\nkept4\n```\n\n| kept5 |\n|---|\n| ![[Into\\|x]] |\n",
    '---\nkanban-plugin: board\n---\n\n## Care\n\n- [ ] kept3 ^a\n\n## Deep\n\n***\n\n## Archive\n\n- [x] kept4\n\n%% kanban:settings\n```\n{"a":1}\n```\n%%',
  ],
  tokens: [
    ...words(
      "[[ ]] [ ] ( ) # #^a ^a [^1] [^2] [site] : | ``` ~~~ ` %% $$ <!-- --> <pre> --- === \\ Care Note Into kept7",
    ),
    ...["\n", "\n\n", "\n# Care\n", "\n###### Deep\n", "\n[^2]: ", "\n[site]: ", "\n- ", "\n> ", "\n    ", " "],
  ],
  // Longer notes would show only the portable parser's time. `pnpm limits` measures the growth.
  pumpedLength: 4_000,
  async check(input, dice) {
    const vault = createWritableVault(createMemoryStore({ ...FIXED, "Note.md": input.toWellFormed() }));
    const textOf = async (path: string) => (await unlessRefused(vault.read({ path })))?.content ?? "";
    try {
      const note = await unlessRefused(vault.read({ path: "Note.md" }));
      if (!note) return;
      const broken = await countBroken(vault);
      const { path, version: ifMatch } = note;
      const [target, leave] = [dice.pick(["Care", "Deep"]), dice.pick(["link", "embed", "nothing"] as const)];
      const receipt = await unlessRefused(
        vault.apply(
          dice.pick([
            { type: "extract", path, ifMatch, target, destination: "Sub/New.md", leave },
            { type: "merge", path, into: "Into.md", heading: dice.pick([undefined, "Care", "New"]) },
            { type: "merge", path: "Into.md", into: path, heading: dice.pick([undefined, "Care", "New"]) },
          ] as const),
        ),
      );
      const after = (await Promise.all([path, "Into.md", "Sub/New.md"].map(textOf))).join("");
      if (!receipt) return assert.equal(after, note.content + FIXED["Into.md"]);
      if (receipt.warnings) return;
      for (const marker of new Set((note.content + FIXED["Into.md"]).match(MARKER)))
        assert.ok(after.includes(marker), "Text is lost without a word.");
      assert.ok((await countBroken(vault)) <= broken, "A link is broken without a word.");
    } finally {
      await vault.close();
    }
  },
};
