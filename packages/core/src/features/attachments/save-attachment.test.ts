import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LIMITS } from "../../base/limits.ts";
import { openWritableVault } from "../../node/index.ts";
import { foldNamesIn } from "../../node/testing/other-disks.ts";
import { failure, temporaryFolder } from "../../testing/fixtures.ts";
import { applyTo, batch, memoryVault, write } from "../../testing/writing.ts";

const saving = (request) => ({ type: "saveAttachment", name: "map.png", base64: "AAEC", ...request });
const vaultWith = (app, files) => ({ ".obsidian/app.json": JSON.stringify(app), "Trip/N.md": "", ...files });
const saved = async (app, request, files, options) =>
  (await applyTo(vaultWith(app, files), saving({ note: "Trip/N.md", ...request }), options)).receipt;

test("every form of the attachment folder is followed, with a note and without", async () => {
  for (const [attachmentFolderPath, besideNote, alone] of [
    [undefined, "", ""],
    ["/", "", ""],
    ["./", "Trip/", ""],
    [".", "Trip/", ""],
    ["./a/b/", "Trip/a/b/", "a/b/"],
    ["/Files/Pics", "Files/Pics/", "Files/Pics/"],
    ["trip\\Pics", "Trip/Pics/", "Trip/Pics/"],
  ]) {
    assert.equal((await saved({ attachmentFolderPath })).path, `${besideNote}map.png`);
    assert.equal((await saved({ attachmentFolderPath }, { note: undefined })).path, `${alone}map.png`);
  }
});

test("the embed has the vault's style, and leads to the file", async () => {
  const name = "my (1 map.png";
  for (const [newLinkFormat, useMarkdownLinks, embed, others] of [
    [undefined, false, "![[my (1 map.png]]"],
    ["shortest", false, "![[Pics/my (1 map.png]]", { [`Z/${name}`]: "" }],
    ["relative", false, "![[../Pics/my (1 map.png]]"],
    ["absolute", false, "![[Pics/my (1 map.png]]"],
    ["shortest", true, "![](my%20%281%20map.png)"],
    ["relative", true, "![](../Pics/my%20%281%20map.png)"],
    ["absolute", true, "![](Pics/my%20%281%20map.png)"],
  ]) {
    const { vault } = memoryVault(vaultWith({ attachmentFolderPath: "Pics", newLinkFormat, useMarkdownLinks }, others));
    assert.equal((await vault.apply(saving({ name, note: "Trip/M.md" }))).embed, embed);
    await vault.apply(write("Trip/M.md", embed));
    assert.deepEqual((await vault.read({ path: "Trip/M.md", links: true })).links, [`Pics/${name}`]);
  }
  const inFolder = (attachmentFolderPath, files) =>
    saved({ attachmentFolderPath, newLinkFormat: "absolute" }, {}, files);
  assert.equal((await inFolder("a|b")).embed, "![[map.png]]");
  assert.equal((await inFolder("a|b", { "map.png": "" })).embed, "![](a%7Cb/map.png)");
  await failure("vault_mutation.unlinkable", inFolder("C#", { "map.png": "" }));
});

test("a name that is taken in any spelling, or by a folder, gets the next number", async () => {
  const taken = { "MAP.png": "", "map 1.PNG/x.md": "", "map 3.png": "", "e\u0301.tar.gz": "" };
  assert.equal((await saved({}, {}, taken)).path, "map 2.png");
  assert.equal((await saved({}, { name: "\u00e9.tar.gz" }, taken)).path, "\u00e9.tar 1.gz");
  assert.equal((await saved({}, { name: " 1\u202fPM.png " })).path, "1 PM.png");
  const { steps } = (await applyTo({}, batch(saving(), saving()))).receipt;
  assert.deepEqual(
    steps.map(({ embed }) => embed),
    ["![[map.png]]", "![[map 1.png]]"],
  );
});

for (const foldsNames of [false, true]) {
  test(`parallel saves each get a name on a disk that ${foldsNames ? "ignores" : "heeds"} case`, async () => {
    const directory = temporaryFolder({ ".obsidian/app.json": '{"attachmentFolderPath":"pics"}', "Pics/Map.png": "" });
    if (foldsNames) foldNamesIn(directory);
    const stateDirectory = temporaryFolder();
    const vaults = await Promise.all([1, 2].map(() => openWritableVault(directory, { stateDirectory })));
    const saves = [0, 1, 2, 3].map((n) => vaults[n % 2].apply(saving({ base64: btoa(`\0${n}`) })));
    const paths = (await Promise.all(saves)).map(({ path }) => path);
    assert.deepEqual(
      paths.toSorted(),
      [1, 2, 3, 4].map((n) => `Pics/map ${n}.png`),
    );
    assert.deepEqual(paths.map((path) => fs.readFileSync(`${directory}/${path}`, "latin1")[1]).join(""), "0123");
    await Promise.all(vaults.map((vault) => vault.close()));
  });
}

test("a save says when it takes over the links to a namesake, and when its note is missing", async () => {
  const files = { "Old/map.png": "", "Trip/N.md": "![[map.png]] ![[Old/map.png]]" };
  const { warnings } = await saved({ attachmentFolderPath: "./" }, {}, files);
  assert.match(warnings[0].message, /takes over 1 link, in "Trip\/N.md"/);
  assert.equal((await saved({}, {}, { "Trip/N.md": "![[map.png]]" })).warnings, undefined);
  assert.equal((await saved({}, { note: "Trip/Later.md" })).warnings[0].code, "file_missing");
});

test("only whole, standard base64 within the limit is taken", async () => {
  const bad = [
    "",
    "AAE",
    "A",
    "A===",
    "====",
    "AA=C",
    "AA==AAEC",
    "AA C",
    "AA-_",
    "AAE🌱",
    "data:image/png;base64,AAEC",
    "https://a.example/m",
  ];
  for (const base64 of bad) await failure("input.invalid", saved({}, { base64 }));
  assert.equal((await applyTo({}, saving({ base64: "aGVs\r\nbG8=\n" }))).files["map.png"], "hello");
  const ofSize = (size) => ({ base64: Buffer.alloc(size).toString("base64") });
  await saved({}, ofSize(LIMITS.savedAttachmentBytes.value));
  await failure("vault_mutation.too_large", saved({}, ofSize(LIMITS.savedAttachmentBytes.value + 1)));
  await failure("vault_mutation.too_large", saved({}, ofSize(11), {}, { maxWriteBytes: 10 }));
});

test("a name that is a path, unsafe or a note's is refused, as are closed folders", async () => {
  const names = [
    "",
    "../m.png",
    "a/m.png",
    "a\\m.png",
    ".m.png",
    "m",
    "m.",
    "m.png:x",
    "m\n.png",
    "m#1.png",
    "m\u202egnp.exe",
  ];
  for (const name of [...names, "NUL.png", `${"m".repeat(300)}.png`, "N.MD", "C.canvas"]) {
    await failure("vault_path.invalid", saved({}, { name }));
  }
  await failure("vault_path.invalid", saved({}, { note: "Trip" }));
  await failure("vault_path.invalid", saved({ attachmentFolderPath: "../Out" }));
  await failure("vault_path.invalid", saved({ attachmentFolderPath: "Trip/N.md" }));
  await failure("vault_path.protected", saved({ attachmentFolderPath: ".obsidian" }));
  await failure("vault_path.protected", saved({ attachmentFolderPath: "Hush" }, {}, {}, { hide: ["Hush"] }));
  await failure("vault_path.protected", saved({}, {}, {}, { hide: ["Trip"] }));
  await failure("vault_path.locked", saved({ attachmentFolderPath: "./p" }, {}, {}, { lock: ["Trip"] }));
  assert.equal((await saved({}, {}, { "Hush/map.png": "" }, { hide: ["Hush"], lock: ["Trip"] })).embed, "![[map.png]]");
});
