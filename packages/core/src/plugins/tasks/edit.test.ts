import assert from "node:assert/strict";
import { test } from "node:test";
import { failure } from "../../testing/fixtures.ts";
import { status, tasksVault } from "./testing/vaults.ts";

/** Updates the first task of a note. */
async function update(note, request, settings = {}) {
  const { vault, files } = tasksVault({ "N.md": note }, settings);
  const [{ line, text }] = (await vault.listTasks({ status: "any", includeExcluded: true })).tasks;
  const receipt = await vault.apply({ type: "updateTask", path: "N.md", line, text, ...request });
  return { ...receipt, after: (await files())["N.md"], codes: (receipt.warnings ?? []).map(({ code }) => code) };
}
const toggled = async (note, settings) => (await update(note, { toggle: true }, settings)).after;

test("finishing a task dates it and rebuilds its line, and reopening it takes the date away", async () => {
  assert.equal(
    await toggled("> *   [ ] a 📆 2031-01-09 #b ⏫ ^c  "),
    "> * [x] a #b ⏫ 📅 2031-01-09 ✅ 2031-01-02 ^c  ",
  );
  assert.equal(await toggled("- [x] a ✅ 2030-01-01"), "- [ ] a");
  assert.equal((await update("- [x] a ✅ 2030-01-01", { status: "-" })).after, "- [-] a ❌ 2031-01-02");
  assert.equal((await update("-  [x] a 🔁 every day", { status: "done" })).after, "-  [x] a 🔁 every day");
  assert.equal(
    await toggled("- [ ] a (due:: 2031-01-09),", { taskFormat: "dataview" }),
    "- [x] a  [due:: 2031-01-09]  [completion:: 2031-01-02]",
  );
});

test("the next occurrence follows the rule, in the note's own line endings", async () => {
  for (const [fields, next] of [
    ["every month 🛫 2031-01-29 📅 2031-01-31", "every month 🛫 2031-02-26 📅 2031-02-28"],
    ["every month on the 31st ⏳ 2031-01-31", "every month on the 31st ⏳ 2031-03-31"],
    ["every year 📅 2032-02-29", "every year 📅 2033-02-28"],
    ["every 3 days when done 📅 2020-01-01", "every 3 days when done 📅 2031-01-05"],
    ["every day until January 9, 2031 📅 2031-01-08", "every day until January 9, 2031 📅 2031-01-09"],
  ]) {
    for (const ending of ["\n", "\r\n", "\r"]) {
      const receipt = await update(`\uFEFF- [ ] a 🆔 b 🔁 ${fields}${ending}z`, { status: "x" });
      const done = `a 🆔 b 🔁 ${fields} ✅ 2031-01-02`;
      assert.equal(receipt.after, `\uFEFF- [ ] a 🔁 ${next}${ending}- [x] ${done}${ending}z`);
      assert.deepEqual([receipt.line, receipt.text, receipt.next], [2, done, { line: 1, text: `a 🔁 ${next}` }]);
    }
  }
});

test("the plugin's settings decide the dates, the place and the status of the next occurrence", async () => {
  const settings = {
    setDoneDate: false,
    setCreatedDate: true,
    recurrenceOnNextLine: true,
    removeScheduledDateOnRecurrence: true,
    statusSettings: {
      coreStatuses: [status(" ", "TODO", "x"), status("x", "DONE", "-")],
      customStatuses: [status("-", "CANCELLED", "!"), status("!", "TODO", "x")],
    },
  };
  assert.equal(
    await toggled("- [ ] a 🔁 every Friday 🛫 2031-01-03 ⏳ 2031-01-04", settings),
    "- [x] a 🔁 every week on Friday 🛫 2031-01-03 ⏳ 2031-01-04\n- [!] a 🔁 every week on Friday ➕ 2031-01-02 🛫 2031-01-10",
  );
});

test("a task that asks for it is deleted on completion, unless its rule would be lost", async () => {
  const gone = await update("a\n\n- [ ] b 🏁 delete\n\t- c\n", { toggle: true });
  assert.deepEqual([gone.after, gone.deleted, gone.codes], ["a\n\n\t- c\n", true, ["task_deleted"]]);
  assert.equal(await toggled("- [ ] b 🔁 every day 🏁 delete"), "- [ ] b 🔁 every day 🏁 delete");
  assert.equal(await toggled("- [ ] b 🔁 daily 🏁 delete"), "- [x] b 🔁 daily 🏁 delete ✅ 2031-01-02");
});

test("what cannot be read or repeated is kept, with a warning", async () => {
  for (const [text, codes] of [
    ["a 🔁 every other week 📅 2031-01-02", ["task_field_unreadable", "task_not_repeated"]],
    ["a 🔁 every day 📅 2031-02-30", ["task_field_unreadable", "task_not_repeated"]],
    ["a 🏁 shred", ["task_field_unreadable"]],
    ["a 🔁 every day (mostly)", ["task_not_repeated"]],
    ["a 🔁 every day for 1 time 📅 2031-01-02", ["task_not_repeated"]],
    ["a 🔁 every day 📅 9999-12-31", ["task_not_repeated"]],
  ]) {
    const receipt = await update(`- [ ] ${text}`, { toggle: true });
    assert.deepEqual([receipt.after, receipt.codes], [`- [x] ${text} ✅ 2031-01-02`, codes]);
  }
  const codesOf = async (text) => (await update(`- [ ] ${text}`, { toggle: true })).codes;
  assert.deepEqual(await codesOf("a 🔁 every weekend"), ["task_rule_reworded"]);
  assert.deepEqual(await codesOf("a 🔁 Every 1 weeks on tue and Friday"), []);
  assert.deepEqual(await codesOf("a 📅 2031-01-01 📅 2031-01-02"), ["task_field_repeated"]);
});

test("a checkbox that the plugin does not track changes by one character", async () => {
  const line = "-  [ ] a 🔁 every Monday 📆 2031-01-06 ";
  assert.equal(await toggled(line, null), line.replace("[ ]", "[x]"));
  assert.equal(await toggled(line, { globalFilter: "#task" }), line.replace("[ ]", "[x]"));
  assert.equal(await toggled("- [/] a", null), "- [ ] a");
  const broken = await update(line, { status: "x" }, { globalFilter: 7 });
  assert.deepEqual([broken.after, broken.codes], [line.replace("[ ]", "[x]"), ["settings_ignored"]]);
  await failure("vault_settings.invalid", toggled(line, { globalFilter: 7 }));
});

test("fields are set and removed: in the plugin's order where it is on, and in place where it is not", async () => {
  for (const [text, set, rebuilt, spliced = rebuilt] of [
    ["a 📅 2031-01-02 ^p", { due: "tomorrow", priority: "High" }, "a ⏫ 📅 2031-01-03 ^p"],
    ["a  📆2031-01-02 #t 🔽", { due: "2031-03-01" }, "a #t 🔽 📅 2031-03-01", "a  📆2031-03-01 #t 🔽"],
    ["a 🔽 ⏳ 2031-01-02 ^p", { priority: "none", scheduled: null, id: "k" }, "a 🆔 k ^p"],
    ["a 🔽 #t", { text: "b #u", priority: "medium" }, "b #u 🔼"],
    ["a 🔽 📅 2031-01-02", { text: "b 📅 2031-05-05 ^q" }, "b 🔽 📅 2031-05-05 ^q"],
    ["a", { recurrence: "every Monday" }, "a 🔁 every week on Monday", "a 🔁 every Monday"],
    ["📅 2031-01-02", { text: "b", priority: "low" }, "b 🔽 📅 2031-01-02"],
  ]) {
    assert.equal((await update(`- [ ] ${text}`, { set })).after, `- [ ] ${rebuilt}`);
    assert.equal((await update(`- [ ] ${text}`, { set }, null)).after, `- [ ] ${spliced}`);
  }
  const set = { start: "today", due: "2031-02-02" };
  assert.equal(
    (await update("- [ ] a (due:: 2031-01-09)", { set }, null)).text,
    "a  [start:: 2031-01-02] (due:: 2031-02-02)",
  );
  assert.equal((await update("- [ ] #task a", { set: { text: "b" } }, { globalFilter: "#task" })).text, "#task b");
  assert.deepEqual((await update("- [ ] a 📅 2031-01-02 b", { set: { due: null } })).codes, ["task_field_unreadable"]);
});

test("a done date that is given counts for the next occurrence", async () => {
  const { after } = await update("- [ ] a 🔁 every week when done 📅 2030-01-01", {
    status: "x",
    set: { done: "yesterday" },
  });
  assert.match(after, /📅 2031-01-08\n.* ✅ 2031-01-01$/);
});

test("a value that the plugin could not read back is refused", async () => {
  for (const request of [
    {},
    { status: "x", toggle: true },
    ...[{ due: "2031-02-30" }, { priority: "urgent" }, { recurrence: "daily" }, { id: "a b" }].map((set) => ({ set })),
    ...[{ text: "a\n- [ ] b" }, { text: null }, { colour: "red" }].map((set) => ({ set })),
  ]) {
    await failure("input.invalid", update("- [ ] a", request));
  }
});

test("a field past the limit on length cannot be set, and is text where a note has it", async () => {
  const dependsOn = `${"a,".repeat(9_000)}a`;
  for (const set of [{ dependsOn }, { recurrence: `every ${"monday, ".repeat(3_000)}friday` }]) {
    await failure("input.invalid", update("- [ ] a", { set }));
  }
  assert.equal(await toggled(`- [ ] a ⛔ ${dependsOn}`), `- [x] a ⛔ ${dependsOn} ✅ 2031-01-02`);
});
