import assert from "node:assert/strict";
import { createMemoryStore, createVault, type VaultError } from "@vault/core";
import { type Target, unlessRefused, words } from "../target.ts";

/** Any text, both as a note that is cut into passages and as a question. */
export const target: Target = {
  samples: [
    "---\naliases: [Heap]\n---\n# Compost\n\nTurn the heap every two weeks.\n\n## Moisture\n\n- It's damp, not wet\n\n```js\nturnHeap(x_y)\n```",
    "Wie oft wendet man den Komposthaufen? Как часто ворошить компост? كم مرة نقلب السماد؟",
    "堆肥应该多久翻一次？コンポストを混ぜる。ควรกลับกองปุ๋ยบ่อยแค่ไหน खाद को कितनी बार पलटें",
    "| a | b |\n|---|---|\n| [[Link|label]] | ![x](y.png) |\n\n%% hidden %% <b>tag</b> https://example.com/a ^id",
  ],
  tokens: [...words(`# ## --- \`\`\` %% [[ ]] ( ) | " ' - _ . ? İ ß ﬁ 堆 ก ि \u0301 \u200d 😀 the heap`), ..." \n\r\t"],
  pumpedLength: 256_000,
  async check(input) {
    const text = input.toWellFormed();
    const vault = createVault(createMemoryStore({ "Note.md": text, "Other.md": "Turn the soil.\n" }));
    try {
      for (const request of [{ query: text.slice(0, 200) }, { like: "Note.md" }]) {
        for (const hit of (await unlessRefused(vault.searchPassages(request)))?.results ?? []) {
          assert.ok(Number.isFinite(hit.score) && hit.text.isWellFormed() && hit.text.length < 2_000);
          if (hit.heading.length === 0) continue;
          const section = vault.read({ path: hit.path, targetType: "heading", target: hit.heading });
          await section.catch((error: VaultError) =>
            assert.match(error.code, /complex/, "The heading cannot be read."),
          );
        }
      }
    } finally {
      await vault.close();
    }
  },
};
