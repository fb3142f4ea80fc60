import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LIMITS } from "../../base/limits.ts";
import { openWritableVault } from "../../node/open-writable-vault.ts";
import { failure, temporaryFolder } from "../../testing/fixtures.ts";
import { memoryVault, stateIn, trash } from "../../testing/writing.ts";

const clear = (path = "", rest = {}) => trash(path, { unusedImages: true, ...rest });
const images = (...names) => Object.fromEntries(names.map((name) => [name, `image ${name}`]));
const paths = ({ files }) => files.map(({ path }) => path);

test("only the images that nothing uses go, within the folder, as one change that can be undone", async () => {
  const before = {
    ...images("img/linked.png", "img/cover.jpg", "img/tag.gif", "img/card.webp", "img/old.PNG", "img/deep/old.svg"),
    ...images("elsewhere.png", "img/paper.pdf", "img/LICENSE"),
    "A.md": '---\ncover: img/cover.jpg\n---\n![[linked.png]] <img src="img/tag.gif">\n',
    "B.canvas": '{"nodes":[{"id":"1","type":"file","file":"img/card.webp"}]}',
  };
  const { vault, files } = memoryVault(before, { state: stateIn() });
  const receipt = await vault.apply(clear("img"));
  assert.deepEqual([paths(receipt), receipt.kept], [["img/deep/old.svg", "img/old.PNG"], undefined]);
  await vault.apply({ type: "restore", id: receipt.changeId });
  assert.deepEqual(await files(), before);
  assert.equal((await vault.apply(clear())).changed, 3);
  assert.equal((await vault.apply(clear())).changeId, null);
});

test("an image stays, with the reason, if any text holds its name or it is locked", async () => {
  const { vault } = memoryVault(
    {
      ...images("Été 1.png", "plot.png", "1.png", "Fixed/a.png"),
      "self.svg": '<svg docname="self.svg"/>',
      "Page.html": '<img src="%C3%A9t%C3%A9%201.PNG">',
      "A.md": "```latex\n\\includegraphics{plot.png}\n```\n",
    },
    { lock: ["Fixed"] },
  );
  const receipt = await vault.apply(clear());
  assert.deepEqual(paths(receipt), ["self.svg"]);
  assert.deepEqual(Object.fromEntries(receipt.kept.map(({ path, reason }) => [path, reason])), {
    "1.png": 'Its name occurs in "Page.html".',
    "Fixed/a.png": "It is locked.",
    "plot.png": 'Its name occurs in "A.md".',
    "Été 1.png": 'Its name occurs in "Page.html".',
  });
  const longer = memoryVault({ ...images("1.png"), "A.md": "figure1.png 1.pngx" });
  assert.equal((await longer.vault.apply(clear())).changed, 1);
});

test("nothing is deleted for good, or while a note is unseen", async (t) => {
  const directory = temporaryFolder({ "a.png": "a", "node_modules/x/README.md": "" });
  const vault = await openWritableVault(directory, { stateDirectory: temporaryFolder(), freshness: "sweep" });
  t.after(() => vault.close());
  await failure("input.invalid", vault.apply(clear("", { permanent: true })));
  fs.symlinkSync(temporaryFolder({ "N.md": "![[a.png]]" }), `${directory}/Shared`, "dir");
  assert.equal((await failure("input.invalid", vault.apply(clear()))).details.path, "Shared");
  fs.unlinkSync(`${directory}/Shared`);
  fs.writeFileSync(`${directory}/Old.md`, Buffer.from("![[a.png]] \xe9", "latin1"));
  assert.equal((await failure("input.invalid", vault.apply(clear()))).details.path, "Old.md");
  fs.rmSync(`${directory}/Old.md`);
  assert.deepEqual(paths(await vault.apply(clear())), ["a.png"]);
});

test("past the limit on one change, the rest are counted, and go with the next call", async (t) => {
  const directory = temporaryFolder(images("a.png", "b.png", "c.png"));
  fs.writeFileSync(`${directory}/a.png`, Buffer.alloc(LIMITS.clearedImageBytes.value));
  const vault = await openWritableVault(directory, { stateDirectory: temporaryFolder() });
  t.after(() => vault.close());
  const first = await vault.apply(clear());
  assert.deepEqual([paths(first), first.remaining], [["a.png"], 2]);
  const second = await vault.apply(clear());
  assert.deepEqual([second.changed, second.remaining], [2, undefined]);
});
