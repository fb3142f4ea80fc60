import assert from "node:assert/strict";
import { createMemoryStore, createWritableVault } from "@vault/core";
import { type Target, unlessRefused, words } from "../target.ts";

/** The input is tried both as a name and as base64. */
export const target: Target = {
  samples: ["AAEC", "aGVs\r\nbG8=", "/+8=", "map.png", "my (1) 100% é.tar.gz"],
  tokens: [
    ...words("= == A / + - _ . .. .png .md \\ # | [ ] ( ) % %20 %23 ` $ & &amp; < ' ! é e\u0301 🌱"),
    ..." \r\n\u00a0",
  ],
  pumpedLength: 200_000,
  async check(input, dice) {
    const app = { useMarkdownLinks: dice.pick([true, false]), newLinkFormat: dice.pick(["shortest", "relative"]) };
    const settings = JSON.stringify({ ...app, attachmentFolderPath: "Pics" });
    const vault = createWritableVault(createMemoryStore({ ".obsidian/app.json": settings }));
    const save = (name: string, base64: string) =>
      unlessRefused(vault.apply({ type: "saveAttachment", name, base64, note: "A/N.md" }));

    const decoded = await save("x.bin", input);
    if (decoded) {
      const { bytes } = await vault.readBinary({ path: decoded.path, as: "bytes" });
      assert.deepEqual(Buffer.from(bytes), Buffer.from(input, "base64"));
      assert.equal(Buffer.from(bytes).toString("base64").length, input.replace(/[\r\n]/g, "").length);
    }
    const named = await save(input, "AAEC");
    if (!named) return;
    assert.match(named.path, /^Pics\/[^/]+$/);
    await vault.apply({ type: "write", path: "A/N.md", content: named.embed });
    assert.deepEqual((await vault.read({ path: "A/N.md", links: true })).links, [named.path]);
  },
};
