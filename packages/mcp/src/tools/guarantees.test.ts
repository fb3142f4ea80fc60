// What holds for every tool. The lists come from the records, so that a new tool is covered as soon as it exists.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { createMemoryStore, createWritableVault } from "@vault/core";
import { openProposals, openVault, openWritableVault } from "@vault/core/node";
import { createVaultServer } from "../index.ts";
import { connect, connectClient, EXAMPLE_VAULT, temporaryFolder } from "../testing/connect.ts";
import { fillExample } from "../testing/fill-example.ts";
import { TOOLS } from "./index.ts";

const recordsOf = (served) => TOOLS.filter(({ name }) => served.tools.some((offered) => offered.name === name));

const namesIn = (directory) => fs.readdirSync(directory, { recursive: true }).sort();

function fingerprint(directory) {
  return namesIn(directory).map((name) => {
    const stat = fs.statSync(path.join(directory, name));
    return [name, stat.mtimeMs, stat.ctimeMs, stat.isFile() && fs.readFileSync(path.join(directory, name), "latin1")];
  });
}

for (const mode of ["read-only", "propose"]) {
  test(`after every tool of ${mode} mode, the vault has the same bytes and times`, async (t) => {
    const served = await connect(t, EXAMPLE_VAULT, { mode, open: { stateDirectory: temporaryFolder() } });
    const before = fingerprint(served.directory);
    assert.equal(recordsOf(served).length, served.tools.length);
    for (const { name, examples } of recordsOf(served)) {
      for (const example of examples) await served.call(name, await fillExample(example, served));
    }
    assert.deepEqual(fingerprint(served.directory), before);
  });
}

const closedNote = (word) =>
  `---\nstatus: ${word}\n${word}: 1\naliases: [${word}]\ntags: [project, ${word}]\nup: "[[Rain tank]]"\n---\n` +
  `# ${word}\n\ncompost [[Home]] [[Compost bays#Goal]] [[Rain tank]] [[${word} gone]] #${word} #pests\n\n- [ ] ${word} 📅 2026-04-01\n`;

/** Each folder is linked, tagged, in git and in history like the rest. Only the hidden one holds the word "covert". */
async function vaultWithClosedFolders() {
  const directory = temporaryFolder(EXAMPLE_VAULT);
  const stateDirectory = temporaryFolder();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.org", ...args], { cwd: directory });
  git("init", "--quiet");
  const unrestricted = await openWritableVault(directory, { stateDirectory, ifMatch: "overwrite" });
  for (const [folder, word] of [
    ["Hush", "covert"],
    ["Kept", "sealed"],
  ]) {
    const files = {
      "Note.md": closedNote(word),
      [`${word}.md`]: closedNote(word),
      "Rain tank.base": `# ${word}`,
      "Home.md": word,
    };
    for (const [name, content] of Object.entries(files))
      await unrestricted.apply({ type: "write", path: `${folder}/${name}`, content });
    git("add", folder);
    git("commit", "--quiet", "--message", word);
    await unrestricted.apply({ type: "append", path: `${folder}/Note.md`, content: word });
  }
  await unrestricted.close();
  return { directory, stateDirectory };
}

const PATH_ARGUMENTS = ["path", "destination", "directory", "template", "this"];

/** The example with each of its paths in turn aimed at one of these. */
function aimed(tool, example, targets) {
  const names = PATH_ARGUMENTS.filter((name) => name in tool.input);
  return targets.flatMap((target) => [
    ...names.map((name) => ({ ...example, [name]: target })),
    ...("paths" in tool.input ? [{ ...example, query: undefined, paths: [target] }] : []),
  ]);
}

const OPEN = [...fs.readdirSync(EXAMPLE_VAULT), "Scratch.md", "Archive", "_Meta", "_ToDelete"];
const CLOSING_RULES = {
  "hide and lock": { hide: ["Hush"], lock: ["Kept"] },
  "show and writable": { show: [...OPEN, "Kept"], writable: OPEN },
};

for (const [mode, rules] of ["full", "propose"].flatMap((mode) =>
  Object.keys(CLOSING_RULES).map((rules) => [mode, rules]),
)) {
  test(`under ${rules}, no tool of ${mode} mode shows a trace of a hidden folder or changes a locked one`, async () => {
    const { directory, stateDirectory } = await vaultWithClosedFolders();
    const open = mode === "full" ? openWritableVault : openVault;
    const vault = await open(directory, { ...CLOSING_RULES[rules], stateDirectory, ifMatch: "overwrite" });
    const proposals = mode === "propose" ? await openProposals(temporaryFolder(), [vault]) : undefined;
    const client = await connectClient(createVaultServer({ vault, mode, proposals, tools: ["all"] }));
    const served = { ...client, vault, version: () => undefined };
    const closed = () => ["Hush", "Kept"].map((folder) => fingerprint(path.join(directory, folder)));
    const before = closed();
    // Readers come both first and last, to see the vault before and after the writers.
    const readers = recordsOf(served).filter(({ needs }) => needs === "reader");
    for (const tool of [...readers, ...recordsOf(served).filter(({ needs }) => needs !== "reader"), ...readers]) {
      for (const example of tool.examples) {
        const args = await fillExample(example, served);
        for (const attempt of aimed(tool, args, [
          "hUSH",
          "HUSH/Note.md",
          "covrt.md",
          "KEPT",
          "Kept/Note.md",
          "Kept/New.md",
        ])) {
          assert.doesNotMatch(
            JSON.stringify(await served.raw(tool.name, attempt)),
            /covert|Hush/,
            `${tool.name} ${JSON.stringify(attempt)}`,
          );
        }
        assert.doesNotMatch(JSON.stringify(await served.raw(tool.name, args)), /covert|hush/i, tool.name);
      }
      assert.deepEqual(closed(), before, tool.name);
    }
    assert.match(JSON.stringify(await served.call("tag_list")), /sealed/);
    await vault.close();
  });
}

/** Reading an evicted file never returns. */
function withEvicted(store, isEvicted, opened) {
  const marked = (name, stat) => (stat && !stat.isFolder && isEvicted(name) ? { ...stat, evicted: true } : stat);
  const guarded =
    (method) =>
    (name, ...rest) =>
      isEvicted(name) ? new Promise(() => opened(name)) : store[method](name, ...rest);
  const overrides = {
    stat: async (name) => marked(name, await store.stat(name)),
    list: async (folder) =>
      (await store.list(folder)).map(({ name, stat }) => ({ name, stat: marked(path.join(folder, name), stat) })),
    read: guarded("read"),
    open: guarded("open"),
  };
  return new Proxy(store, { get: (_, key) => overrides[key] ?? store[key]?.bind(store) });
}

for (const [which, isEvicted] of [
  ["every file", () => true],
  ["every file but the settings", (name) => !name.startsWith(".")],
  ["some files", (name) => /tank|Daily|Templates|\.(png|canvas)$/.test(name)],
]) {
  test(`with ${which} evicted, every tool answers and none opens such a file`, async () => {
    const names = namesIn(EXAMPLE_VAULT).filter((name) => fs.statSync(path.join(EXAMPLE_VAULT, name)).isFile());
    const files = Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(EXAMPLE_VAULT, name))]));
    for (const tool of TOOLS.filter(({ needs }) => needs !== "staging")) {
      for (const example of tool.examples) {
        const { promise: opening, resolve } = Promise.withResolvers();
        const vault = createWritableVault(withEvicted(createMemoryStore(files), isEvicted, resolve), {
          ifMatch: "overwrite",
        });
        const server = createVaultServer({ vault, mode: "full", tools: ["all"] });
        const args = await fillExample(example, { vault, version: () => `sha256:${"0".repeat(64)}` });
        const answer = await Promise.race([server.callTool(tool.name, args), opening]);
        assert.equal(typeof answer, "object", `${tool.name} opened ${answer}`);
        assert.doesNotMatch(JSON.stringify(answer), /call\.internal/, tool.name);
      }
    }
  });
}
