import assert from "node:assert/strict";
import fs from "node:fs";
import { createServer } from "node:net";
import { basename, dirname } from "node:path";
import { test } from "node:test";
import { openVault, openWritableVault } from "../node/index.ts";
import { failure, temporaryFolder, writeFiles } from "../testing/fixtures.ts";
import { lacks } from "../testing/lacks.ts";
import { batch, move, readTree, swap, trash, write } from "../testing/writing.ts";

const NOBODY = 65_534;
const DENIED = "vault_mutation.permission_denied";
const FILES = { "A.md": "a", "Fixed.md": "f", "Shut/In.md": "in", "Shut/Empty/": "", "Open/B.md": "b" };

const root = temporaryFolder();

// Root may write anything, so it gives way to another user, once it has loaded the modules which that one may not read.
if (process.getuid?.() === 0) {
  const warmUp = await openWritableVault(root);
  await warmUp.preview(batch(write("A.md", "[[B]]"), trash("A.md"))).finally(() => warmUp.close());
  // The other user has to remove all of this process's temporary folders at its exit.
  for (const name of ["", ...fs.readdirSync(dirname(root))]) fs.chownSync(`${dirname(root)}/${name}`, NOBODY, NOBODY);
  process.setuid(NOBODY);
}

/** A vault with a read-only note and a read-only folder. */
async function setUp(t, { stateDirectory = "state" } = {}) {
  const home = fs.mkdtempSync(`${root}/home`);
  const directory = `${home}/vault`;
  writeFiles(directory, FILES);
  fs.chmodSync(`${directory}/Fixed.md`, 0o444);
  fs.chmodSync(`${directory}/Shut`, 0o555);
  const vault = await openWritableVault(directory, { stateDirectory: `${home}/${stateDirectory}` });
  t.after(async () => {
    await vault.close();
    fs.chmodSync(`${directory}/Shut`, 0o755);
  });
  const bothRefuse = async (code, operation) => {
    const before = readTree(directory);
    const foreseen = await failure(code, vault.preview(operation));
    const met = await failure(code, vault.apply(operation));
    assert.equal(...[met, foreseen].map(({ message }) => message.replace(/\.trash\/[^/]+/, "")));
    assert.deepEqual(readTree(directory), before);
  };
  return { vault, home, directory, bothRefuse };
}

for (const [name, operation] of Object.entries({
  "an edit of a read-only note": swap("Fixed.md", "f", "g"),
  "a move over a read-only note": move("A.md", "Fixed.md", { allowOverwrite: true }),
  "an edit in a read-only folder": swap("Shut/In.md", "in", "out"),
  "a new note in a read-only folder": write("Shut/N.md", "n"),
  "a new folder in a read-only folder": write("Shut/Deep/Er/N.md", "n"),
  "a move into a read-only folder": move("A.md", "Shut/A.md"),
  "a move out of a read-only folder": move("Shut/In.md", "In.md"),
  "a move of a read-only folder": move("Shut", "Elsewhere"),
  "a move of an empty folder out of a read-only one": move("Shut/Empty", "Empty"),
  "a trashing in a read-only folder": trash("Shut/In.md"),
  "a permanent delete in a read-only folder": trash("Shut/In.md", { permanent: true }),
  "a batch whose last step is denied": batch(swap("A.md", "a", "1"), write("Shut/N.md", "n")),
})) {
  test(
    `${name} is refused, and its preview says the same`,
    { skip: !name.endsWith("note") && lacks.modes },
    async (t) => (await setUp(t)).bothRefuse(DENIED, operation),
  );
}

test("a read-only note can still be moved and trashed", async (t) => {
  const { vault } = await setUp(t);
  for (const operation of [move("Fixed.md", "Open/Fixed.md"), trash("Open/Fixed.md")]) {
    assert.deepEqual([(await vault.preview(operation)).changed, (await vault.apply(operation)).changed], [1, 1]);
  }
});

test("a vault that only reads warns of what a writer would be refused", async (t) => {
  const reader = await openVault((await setUp(t)).directory);
  t.after(() => reader.close());
  const { warnings, diff } = await reader.preview(swap("Fixed.md", "f", "g"));
  assert.deepEqual([warnings.map(({ code }) => code), diff.includes("+g")], [["not_writable"], true]);
  assert.match(warnings[0].message, /"Fixed.md" cannot be written: permission is denied/);
  assert.equal((await reader.preview(swap("A.md", "a", "1"))).warnings, undefined);
});

test("a name that a socket has taken is refused, in a preview too", { skip: lacks.modes }, async (t) => {
  const { vault, directory } = await setUp(t);
  const server = createServer();
  await new Promise((resolve) => server.listen(`${directory}/S`, resolve));
  t.after(() => server.close());
  for (const operation of [write("S", "s"), write("S/N.md", "n")]) {
    await failure("vault_mutation.destination_exists", vault.preview(operation));
    await failure("vault_mutation.destination_exists", vault.apply(operation));
  }
});

test("an undo of a note that has become read-only is refused, in a preview too", async (t) => {
  const { vault, directory, bothRefuse } = await setUp(t);
  const { changeId } = await vault.apply(swap("A.md", "a", "1"));
  fs.chmodSync(`${directory}/A.md`, 0o444);
  await bothRefuse(DENIED, { type: "restore", id: changeId });
});

test("a state folder that cannot be made is foreseen, and a preview makes none", async (t) => {
  const { home, bothRefuse } = await setUp(t, { stateDirectory: "file/state" });
  fs.writeFileSync(`${home}/file`, "");
  await bothRefuse("history.unavailable", write("N.md", "n"));
  const usable = await setUp(t);
  await usable.vault.preview(write("N.md", "n"));
  assert.deepEqual(fs.readdirSync(usable.home), ["vault"]);
});

test("a move to another device, and a full disk, are foreseen", async (t) => {
  const { vault, bothRefuse } = await setUp(t);
  const { statSync } = fs;
  t.mock.method(fs, "statSync", (path, ...rest) =>
    Object.assign(statSync(path, ...rest), basename(path) === "Open" && { dev: -1 }),
  );
  await bothRefuse("vault_mutation.cross_device", move("A.md", "Open/Deep/A.md"));
  await bothRefuse("vault_mutation.cross_device", trash("Open/B.md"));
  t.mock.method(fs, "statfsSync", () => ({ blocks: 9, bfree: 0, bavail: 0, bsize: 4096 }));
  await failure("vault_mutation.no_space", vault.preview(write("N.md", "n")));
});

test("each new folder of a deep path costs the same number of looks at the disk", async (t) => {
  const { vault } = await setUp(t);
  const lstat = t.mock.method(fs, "lstatSync");
  const looksFor = async (depth) => {
    lstat.mock.resetCalls();
    await vault.preview(write(`Open/${"a/".repeat(depth)}Note.md`, "deep"));
    return lstat.mock.callCount();
  };
  const [shallow, deep] = [await looksFor(20), await looksFor(200)];
  assert.ok(shallow >= 20 && deep <= 10 * shallow, `${shallow} and ${deep}`);
});
