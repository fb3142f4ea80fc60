import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { failure } from "../../testing/fixtures.ts";
import { batch, memoryVault, move, stateIn, swap, trash, write } from "../../testing/writing.ts";

const restore = (id, rest?) => ({ type: "restore", id, ...rest });
const restoreMany = (ids, rest?) => ({ type: "restoreMany", ids, ...rest });

function withHistory(files, options?) {
  const made = memoryVault(files, { state: stateIn(), ifMatch: "overwrite", ...options });
  return {
    ...made,
    change: async (operation) => (await made.vault.apply(operation)).changeId,
    notes: async () =>
      Object.fromEntries(Object.entries(await made.files()).filter(([path]) => !path.startsWith(".trash/"))),
  };
}

test("changes to one note are undone as one change, in whatever order they are named, and can be redone", async () => {
  const { vault, change, files } = withHistory({ "A.md": "a" });
  const ids = [
    await change(swap("A.md", "a", "b")),
    await change(move("A.md", "d/B.md")),
    await change(swap("d/B.md", "b", "c")),
    await change(trash("d/B.md")),
  ];
  const changed = await files();
  const { changeId, undone } = await vault.apply(restoreMany([ids[1], ids[3], ids[0], ids[2], ids[1]]));
  assert.deepEqual([undone, await files()], [ids.toReversed(), { "A.md": "a" }]);
  await change(restore(changeId));
  assert.deepEqual(await files(), changed);
});

test("if one of the changes cannot be undone, none is, and the error names it", async () => {
  const { change, files } = withHistory({ "A.md": "a", "B.md": "b" });
  const first = await change(swap("A.md", "a", "1"));
  const between = await change(swap("A.md", "1", "2"));
  const last = await change(swap("B.md", "b", "3"));
  const snapshot = await change({ type: "snapshot", paths: ["A.md"] });
  const conflict = await failure("vault_mutation.version_conflict", change(restoreMany([first, last])));
  assert.deepEqual(conflict.details, { path: "A.md", id: first });
  await failure("history.not_found", change(restoreMany([last, "0"])));
  await failure("input.invalid", change(restoreMany([between, snapshot])));
  await failure("input.invalid", change(restoreMany([])));
  assert.deepEqual(await files(), { "A.md": "2", "B.md": "3" });
  await change(restoreMany([first, last], { overwrite: true }));
  assert.deepEqual(await files(), { "A.md": "a", "B.md": "b" });
});

test("a listing names the restore that has undone a change whole, until that restore is undone", async () => {
  const { vault, change } = withHistory({ "A.md": "a", "B.md": "b" });
  const marks = async () =>
    Object.fromEntries(
      (await vault.listHistory()).changes.flatMap(({ id, undoneBy }) => (undoneBy ? [[id, undoneBy]] : [])),
    );
  const both = await change(batch(swap("A.md", "a", "1"), swap("B.md", "b", "2")));
  const added = await change(write("C.md", "c"));
  const undo = await change(restoreMany([both, added]));
  assert.deepEqual(await marks(), { [both]: undo, [added]: undo });
  const redo = await change(restore(undo));
  await change(restore(both, { path: "A.md" }));
  await change(restore(await change({ type: "snapshot", paths: ["A.md"] })));
  assert.deepEqual(await marks(), { [undo]: redo });
});

test("undoing the last changes together gives the notes as they were before them", async () => {
  const path = fc.constantFrom("A.md", "B.md", "d/A.md", "d/e/C.md");
  const folder = fc.constantFrom("d", "f", "d/e");
  const step = fc.oneof(
    fc.record({ type: fc.constant("append"), path, content: fc.constantFrom("x", "y") }),
    fc.tuple(path, path, fc.boolean()).map(([from, to, allowOverwrite]) => move(from, to, { allowOverwrite })),
    fc.tuple(folder, folder).map(([from, to]) => move(from, to)),
    path.map((name) => trash(name)),
  );
  const operation = fc.oneof(
    step,
    fc.tuple(step, step).map((steps) => batch(...steps)),
    fc.constant("undo"),
  );
  const property = fc.asyncProperty(
    fc.array(operation, { minLength: 4, maxLength: 12 }),
    fc.nat(),
    async (all, pick) => {
      const { change, notes } = withHistory({ "A.md": "x", "B.md": "x", "d/A.md": "y" });
      const made = [];
      for (const one of all) {
        const before = await notes();
        const id = await change(one === "undo" ? restore(made.at(-1)?.id ?? "") : one).catch(() => null);
        if (id) made.push({ id, before });
      }
      fc.pre(made.length > 0);
      const undone = made.slice(pick % made.length);
      await change(restoreMany(undone.map(({ id }) => id)));
      assert.deepEqual(await notes(), undone[0].before);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 200 });
});
