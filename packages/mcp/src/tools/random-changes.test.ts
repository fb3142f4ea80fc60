import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as fc from "fast-check";
import { connect, temporaryFolder } from "../testing/connect.ts";

// A model test: random tool calls, outside edits and undos on awkward names. The model is the bytes on disk before each
// change. Set MODEL_SEED and MODEL_RUNS for a longer search.

const FOLDERS = ["d", "D", "~", "Ideas ", "bakery.app", "x\\y", "d/日本", "-r"];
const NOTES = ["Todo.md", "todo.md", "a\\b.md", "\u00e9.md", "e\u0301.md", 'say "hi".md', " t\tab.md", "Log.md"];
const LOG = Array.from({ length: 600 }, (_, n) => `- entry ${n} here\n`).join("");
const TEXTS = [
  "",
  "word",
  "- [ ] job\n# Head\n\nword [[Todo]] ![[p.png]] ^id\n",
  "\uFEFF---\r\nk: 1\r\n---\r\n# Head\r\nword #tag [[Log#Head]]\r\n",
  "[one](d/Log.md) [[\u00e9]] word\n",
  `- [ ] job\n\n# Head\n\nword\n\n${LOG}`,
];

const oneOf = (values) => fc.constantFrom(...values);
const folder = oneOf(FOLDERS);
const anyFile = fc
  .tuple(oneOf(["", "", "", ...FOLDERS]), oneOf([...NOTES, "p.png"]))
  .map((parts) => parts.filter(Boolean).join("/"));
/** A number stands for one of the files that exist when the step runs. */
const file = fc.oneof({ weight: 5, arbitrary: fc.nat(99) }, anyFile);
const text = oneOf(TEXTS);
const bytes = fc.oneof({ weight: 6, arbitrary: text }, fc.constant(Buffer.from([0, 0xff, 1])));

const tool = (name, args) => fc.record(args).map((drawn) => ({ tool: name, arguments: { ...drawn } }));
const fixed = fc.constant;
const edit = fc.oneof(
  tool("vault_write", { path: fc.oneof(file, anyFile), content: text }),
  tool("vault_append", { path: file, content: oneOf(["more", "- [ ] job\n"]) }),
  tool("vault_replace_text", { path: file, replacements: fixed([{ find: "word", replace: "word, word" }]) }),
  tool("vault_patch", {
    path: file,
    targetType: fixed("heading"),
    target: fixed(["Head"]),
    operation: oneOf(["append", "replace"]),
    content: fixed("new"),
  }),
  tool("property_edit", { paths: fc.tuple(file), set: fixed({ k: 2 }) }),
  tool("tag_edit", { query: fixed("word"), add: fixed(["new"]), remove: fixed(["tag"]) }),
  tool("task_update", { path: file, line: fixed(1), text: fixed("job"), status: oneOf(["x", " "]) }),
  tool("vault_move", {
    path: file,
    destination: fc.oneof(
      file,
      anyFile,
      folder.map((name) => `${name}/`),
    ),
    allowOverwrite: fc.boolean(),
  }),
  tool("vault_move", { path: folder, destination: fc.oneof(folder, fixed("new/deep")), updateLinks: fc.boolean() }),
  tool("vault_delete", { path: file }),
);
const outside = fc.oneof(
  ...["write", "append", "saveByRename", "rename", "remove"].map((act) =>
    fc.record({ act: fixed(act), path: file, other: anyFile, bytes }),
  ),
);
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ call: edit, undoAtOnce: fc.boolean() }) },
  {
    weight: 3,
    arbitrary: fc.record({
      call: tool("vault_batch", { operations: fc.array(edit, { minLength: 2, maxLength: 3 }) }),
      undoAtOnce: fc.boolean(),
    }),
  },
  { weight: 1, arbitrary: fc.record({ call: tool("vault_delete", { path: file, permanent: fixed(true) }) }) },
  { weight: 3, arbitrary: fc.record({ undo: fc.nat(3), overwrite: fc.boolean() }) },
  { weight: 3, arbitrary: fc.record({ outside }) },
);

const OUTSIDE = {
  write: (file, _, content) => fs.writeFileSync(file, content),
  append: (file) => fs.appendFileSync(file, "outside\n"),
  saveByRename(file, _, content) {
    fs.writeFileSync(`${file}~`, content);
    fs.renameSync(`${file}~`, file);
  },
  rename: (file, other) => fs.renameSync(file, other),
  remove: (file) => fs.rmSync(file),
};

/** Every file outside the trash, scratch files too, with its exact bytes. */
function filesIn(directory) {
  const names = fs.readdirSync(directory, { recursive: true }).map((name) => name.replaceAll(path.sep, "/"));
  const files = names.filter((name) => !name.startsWith(".trash") && fs.statSync(`${directory}/${name}`).isFile());
  return Object.fromEntries(files.sort().map((name) => [name, fs.readFileSync(`${directory}/${name}`, "latin1")]));
}

function afterGitApply(files, diff) {
  const directory = temporaryFolder(
    Object.fromEntries(Object.entries(files).map(([name, held]) => [name, Buffer.from(held, "latin1")])),
  );
  const { status, stderr } = spawnSync("git", ["apply", "--whitespace=nowarn"], { cwd: directory, input: diff });
  assert.equal(status, 0, `${stderr}${diff}`);
  return filesIn(directory);
}

/** Turns numbers into paths, and gives an overwrite the version that it needs. */
function aimed({ tool, arguments: given }, files) {
  const names = Object.keys(files);
  const named = (drawn) => (typeof drawn === "number" ? (names[drawn % names.length] ?? "None.md") : drawn);
  const args = { ...given };
  for (const key of ["path", "destination"]) if (key in args) args[key] = named(args[key]);
  if (args.paths) args.paths = args.paths.map(named);
  if (args.operations) args.operations = args.operations.map((operation) => aimed(operation, files));
  if (tool === "vault_write" && args.path in files) {
    args.ifMatch = `sha256:${createHash("sha256").update(files[args.path], "latin1").digest("hex")}`;
  }
  return { tool, arguments: args };
}

const answerOf = (result) => result.structuredContent ?? JSON.parse(result.content[0].text);

class Session {
  /** Each change that history should hold, with the files before and after it. */
  changes = [];

  /** With `writable`, no change may touch a file outside those paths. */
  constructor(v, counts, writable) {
    this.writable = writable;
    this.v = v;
    this.counts = counts;
  }

  files() {
    return filesIn(this.v.directory);
  }

  /** Previews a call and makes it, and checks that the two agree. Gives the change, or the error's code. */
  async change({ tool, arguments: args }) {
    const before = this.files();
    const preview = answerOf(await this.v.raw(tool, { ...args, dryRun: true }));
    assert.deepEqual(this.files(), before, "dryRun wrote");
    const receipt = answerOf(await this.v.raw(tool, args));
    const after = this.files();
    assert.deepEqual(receipt.error, preview.error);
    if (receipt.error) {
      assert.deepEqual(after, before, "a refused call wrote");
      assert.notEqual(receipt.error.code, "internal_error");
      this.counts.refused++;
      return { code: receipt.error.code };
    }
    for (const name of this.writable ? Object.keys({ ...before, ...after }) : []) {
      const mayChange = this.writable.some((path) => `${name.normalize()}/`.startsWith(`${path}/`));
      if (!mayChange) assert.equal(after[name], before[name], `${name} is not writable`);
    }
    assert.deepEqual([receipt.changed, receipt.warnings], [preview.changed, preview.warnings]);
    assert.deepEqual(receipt.files, preview.files.slice(0, receipt.files.length));
    assert.deepEqual(after, preview.diff === "" ? before : afterGitApply(before, preview.diff));
    if (receipt.changeId === null) return {};
    assert.equal((await this.v.call("history_list", { limit: 1 })).changes[0].id, receipt.changeId);
    this.counts.made++;
    const change = { id: receipt.changeId, before, after };
    // A permanent delete takes versions out of earlier records, which then restore less.
    if (args.permanent) this.changes = [];
    else this.changes.push(change);
    return args.permanent ? {} : change;
  }

  /** An undo gives back the exact bytes of what the change touched. It must work if none of that has changed since. */
  async undo({ id, before, after }, overwrite) {
    const now = this.files();
    const touched = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
    const isUntouched = touched.every((name) => now[name] === after[name]);
    const isLatest = this.changes.at(-1).id === id && JSON.stringify(now) === JSON.stringify(after);
    const { code } = await this.change({ tool: "history_restore", arguments: { id, overwrite } });
    if (isLatest) assert.deepEqual([code, this.files()], [undefined, before]);
    if (code) return;
    const restored = this.files();
    // Under overwrite, a file that only moved goes back with its later edits.
    const exact =
      isUntouched || !overwrite
        ? touched
        : touched.filter((name) => name in before && name in after && !Object.values(after).includes(before[name]));
    for (const name of exact.filter((name) => name in before || now[name] === after[name]))
      assert.equal(restored[name], before[name], name);
    this.counts.undone++;
  }

  async run({ call, undoAtOnce, undo, overwrite, outside }) {
    if (call) {
      const change = await this.change(aimed(call, this.files()));
      if (change.id && undoAtOnce) await this.undo(change, false);
    } else if (outside) {
      const { path: name } = aimed({ arguments: outside }, this.files()).arguments;
      try {
        OUTSIDE[outside.act](`${this.v.directory}/${name}`, `${this.v.directory}/${outside.other}`, outside.bytes);
      } catch (error) {
        // A random edit often has nothing to act on.
        if (!error.syscall) throw error;
      }
    } else if (this.changes.length > 0) await this.undo(this.changes.at(-1 - (undo % this.changes.length)), overwrite);
  }
}

const skip = process.platform !== "linux" && "the names need a disk that tells case apart, and takes any character";

/** Gives how many changes were made, refused and undone. `fixture` holds files that every vault starts with. */
async function runModel(t, rules = {}, fixture = {}) {
  const counts = { made: 0, refused: 0, undone: 0 };
  const start = fc.array(fc.tuple(anyFile, bytes), { minLength: 10, maxLength: 16 });
  const property = fc.asyncProperty(start, fc.array(step, { minLength: 25, maxLength: 30 }), async (files, steps) => {
    const closers = [];
    const options = { open: { ifMatch: "overwrite", ...rules }, maxChars: 2_000_000 };
    const session = new Session(
      await connect({ after: (close) => closers.push(close) }, { ...Object.fromEntries(files), ...fixture }, options),
      counts,
      rules.writable,
    );
    for (const [index, drawn] of steps.entries()) {
      await session.run(drawn).catch((cause) => {
        throw new Error(`Step ${index} failed: ${JSON.stringify(drawn).slice(0, 500)}`, { cause });
      });
    }
    for (const close of closers) await close();
  });
  const { MODEL_SEED = 13, MODEL_RUNS = 8 } = process.env;
  await fc.assert(property, { seed: Number(MODEL_SEED), numRuns: Number(MODEL_RUNS), endOnFailure: true });
  t.diagnostic(JSON.stringify(counts));
  return counts;
}

test("dryRun agrees with the real call, and an undo gives back the exact bytes", { skip }, async (t) => {
  const counts = await runModel(t);
  assert.ok(counts.made > 50 && counts.refused > 10 && counts.undone > 20);
});

test("the same holds under allow-lists, and nothing outside the writable part changes", { skip }, async (t) => {
  const writable = ["d", "Ideas ", "-r", "new/deep", "Todo.md", "\u00e9.md", "Log.md"];
  const twins = { "d/Log.md": "", "D/Log.md": "word [[Todo]]", "Todo.md": "word", "todo.md": "word" };
  const counts = await runModel(t, { show: [...writable, "D", "bakery.app", "p.png"], writable }, twins);
  assert.ok(counts.made > 20 && counts.refused > 20 && counts.undone > 10);
});
