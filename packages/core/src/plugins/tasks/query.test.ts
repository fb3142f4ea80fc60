import assert from "node:assert/strict";
import { test } from "node:test";
import { failure, memoryView } from "../../testing/fixtures.ts";
import { memoryVault } from "../../testing/writing.ts";
import { runTasksBlock } from "./index.ts";
import { now, pluginFiles, status, tasksVault } from "./testing/vaults.ts";

const FILES = {
  "Home.md": [
    "- [ ] rent #bill ⏫ 🔁 every Monday 📅 2031-01-06",
    "- [/] paint #diy #house 🆔 p1 🛫 2031-01-01",
    "\t- [ ] hang ⛔ p1 ⏳ 2031-01-02",
    "# Past",
    "- [x] sand 📅 2030-12-23 ✅ 2030-12-30",
    "- [-] tile (maybe) 📅 2031-02-30",
  ].join("\n"),
  "Work/Plan_2.md": "---\nwho: Ann\nlines: |\n  not done\n  has id\n---\n> - [ ] mail Ann 🔽 📅 2031-01-02\n",
  "Work/Plan_10.md": "- [ ] **audit** [due:: 2031-03-31]\n",
};
const firstWord = ({ text }) => /\p{L}+/u.exec(text)[0];
const found = async (vault, filter, rest) =>
  (await vault.listTasks({ filter, ...rest })).tasks.map(firstWord).join(" ");

test("each kind of filter finds its tasks, the most urgent first", async () => {
  const { vault } = tasksVault(FILES);
  for (const [filter, expected] of Object.entries({
    "": "paint rent mail hang audit sand tile",
    "DONE\r\n# a comment\r\n": "sand tile",
    "status.type is in_progress": "paint",
    "priority is below none": "mail",
    "is recurring\nrecurrence includes week on": "rent",
    "(is blocked) XOR (is blocking)": "paint hang",
    "exclude sub-items\nno due date": "paint audit",
    "tags include #d": "paint",
    "tags do not include o\nhas tags": "rent",
    "heading includes PAST": "sand tile",
    "folder regex matches /^work\\/$/gi": "mail audit",
    "due date is invalid": "tile",
    "due this week": "mail",
    "due last monday": "sand",
    "due in 4 days": "rent",
    "due 2031-01-06 2031-01-02": "rent mail",
    "due on or before 2030-Q4": "sand",
    "due in 2031-W02": "rent",
    "happens today": "mail hang",
    "starts after today\nnot done": "rent mail hang audit",
    "[description includes (maybe)] OR \\\n  [has id] AND NOT [done]": "paint tile",
    "NOT ((not done) OR (has done date))": "tile",
    "sort by description\nlimit 3": "audit hang mail",
    "sort by path reverse\nsort by due\nlimit 4": "audit mail tile sand",
    "sort by tag 2\nlimit 2": "paint rent",
  })) {
    assert.equal(await found(vault, filter), expected, filter);
  }
});

test("a task is listed once for each of its groups, and pages run across them", async () => {
  const { vault } = tasksVault(FILES);
  const rows = async (filter, page) =>
    (await vault.listTasks({ filter, ...page })).tasks.map((task) => [...task.groups, firstWord(task)].join("|"));
  assert.deepEqual(await rows("has tags\ngroup by priority\ngroup by tags reverse"), [
    "High priority|#bill|rent",
    "Normal priority|#house|paint",
    "Normal priority|#diy|paint",
  ]);
  const byPath = ["Home|paint", "Home|rent", "Work/Plan\\_2|mail", "Work/Plan\\_10|audit"];
  assert.deepEqual(await rows("group by path\nlimit groups 2"), byPath);
  assert.deepEqual(await rows("group by path\nlimit groups 2", { offset: 1, limit: 2 }), byPath.slice(1, 3));
  assert.deepEqual(await rows("done\ngroup by due"), ["Invalid due date|tile", "2030-12-23 Monday|sand"]);
});

test("the other arguments narrow a query before its limit, and dependencies still cross folders", async () => {
  const { vault } = tasksVault({ ...FILES, "Far/N.md": "- [ ] frame ⛔ p1" });
  assert.equal(await found(vault, "limit 1", { directory: "Work" }), "mail");
  assert.equal(await found(vault, "limit 1", { status: "done" }), "sand");
  assert.equal(await found(vault, "", { query: "[who:Ann] OR sand", dueBefore: "today" }), "sand");
  assert.equal(await found(vault, "is blocked", { directory: "Far" }), "frame");
});

test("placeholders, presets and the note's own instructions are filled in", async () => {
  const files = { ...FILES, "Q.md": "---\nTQ_extra_instructions: done\n---\n" };
  const { vault } = tasksVault(files, { presets: { near: "preset this_folder\nhas due date" } });
  const inPlan = (filter) => found(vault, filter, { this: "Work/Plan_2.md" });
  assert.equal(await inPlan("preset near {{! which is saved }}"), "mail");
  assert.equal(await inPlan("description includes {{query.file.property('WHO')}}"), "mail");
  assert.equal(await inPlan('{{query.file.property("lines")}}'), "paint");
  assert.equal(await inPlan("NOT ({{preset.this_root}})\ndone"), "sand tile");
  assert.equal(await found(vault, "", { this: "Q.md" }), "sand tile");
  await failure("vault_read.not_found", found(vault, "", { this: "None.md" }));
});

test("a bad line is named, with what to do", async () => {
  const { vault } = tasksVault(FILES, { presets: { a: "preset a", b: "{{preset.b}}{{preset.b}}" } });
  for (const [line, advice] of [
    ["overdue", /no instruction/],
    ["filter by function true", /"filter by function" needs JavaScript/],
    ["(done) OR (filter by function true)", /needs JavaScript/],
    ["group by function task.due", /"group by function"/],
    ["due before whenever", /names no day/],
    ["due 2031-02-30", /names no day/],
    ["path includes {{query.file.path}}", /Give it as "this"/],
    ["description regex matches /(a+)+$/", /repeats a group/],
    ["description regex matches /(/", /Mend the regex/],
    ["(done) OR [has id]", /one kind/],
    [`${"(".repeat(70)}done${")".repeat(70)}`, /nested more than/],
    ["preset a", /without end/],
    ["preset b", /without end|longer than \d+ characters/],
    ["sort by colour", /Sort by one of/],
  ]) {
    const { message, details } = await failure("task_list.invalid_query", found(vault, `done\n\n${line}`));
    assert.match(message, advice, line);
    assert.equal(details.line, 3);
  }
  await failure("task_list.invalid_query", found(vault, "done\n".repeat(5_000)));
});

test("groups that multiply, and work that the guard stops, are refused", async () => {
  const { vault } = tasksVault({ "N.md": `- [ ] ${Array.from({ length: 3_000 }, (_, n) => `#t${n}`).join(" ")}` });
  const stopped = memoryView(FILES, { guard: () => false });
  await failure("task_list.evaluation_limit", runTasksBlock(stopped, { query: "done" }, {}));
  await failure("task_list.evaluation_limit", found(vault, "group by tags\n".repeat(3)));
});

test("the vault's statuses, global filter and global query hold with and without a filter", async () => {
  const files = { "N.md": "- [?] #task ask\n- [!] #task note\n- [ ] eggs\n- [ ] #task old #someday\n- [x] #task sand" };
  const { vault } = tasksVault(files, {
    globalFilter: "#task",
    globalQuery: "tags do not include someday\nsort by description reverse",
    statusSettings: { coreStatuses: [], customStatuses: [status("?", "ON_HOLD"), status("!", "NON_TASK")] },
  });
  const lines = async (request) => (await vault.listTasks(request)).tasks.map(({ line }) => line);
  assert.deepEqual([await lines(), (await vault.listTasks()).excluded], [[1], 2]);
  assert.deepEqual(await lines({ includeExcluded: true }), [1, 3, 4]);
  assert.deepEqual(await lines({ filter: "no tags" }), [5, 2, 1]);
  assert.deepEqual(await lines({ filter: "ignore global query\nnot done" }), [4, 1]);
});

test("the global filter is no tag of a task, however either writes its accents", async () => {
  for (const form of ["NFC", "NFD"]) {
    const files = { "N.md": `- [ ] ${"#tâche".normalize("NFC")} a\n- [ ] ${"#tâche".normalize("NFD")} b\n` };
    const { vault } = tasksVault(files, { globalFilter: "#tâche".normalize(form) });
    assert.equal((await vault.listTasks({ filter: "no tags" })).total, 2);
  }
});

test("settings that cannot be used refuse a filter, and give a plain listing a warning", async () => {
  const broken = tasksVault({ ...FILES, ".obsidian/plugins/obsidian-tasks-plugin/data.json": "{" }).vault;
  assert.equal((await broken.listTasks()).warnings[0].code, "settings_ignored");
  await failure("vault_settings.invalid", found(broken, "done"));
  const { vault } = tasksVault(FILES, { globalQuery: "filter by function true\nhas id" });
  const { tasks, warnings } = await vault.listTasks();
  assert.deepEqual([tasks.map(firstWord), warnings[0].code], [["paint"], "global_query_ignored"]);
  assert.match((await failure("task_list.invalid_query", found(vault, "done"))).message, /global query/);
});

test("instructions that were given as words to search for get a warning, and other words that find nothing do not", async () => {
  const { vault } = tasksVault(FILES);
  const warningFor = async (query) => (await vault.listTasks({ query })).warnings?.[0].code;
  for (const query of ["not done", "due before tomorrow", "not done\nsort by due"])
    assert.equal(await warningFor(query), "query_looks_like_filter", query);
  for (const query of ["paint", "zeppelin", "#nothing", "short list", "path:nowhere"])
    assert.equal(await warningFor(query), undefined, query);
});

test("queries read the vault's format, or both without the plugin", async () => {
  const dated = (settings) => found(tasksVault(FILES, settings).vault, "due after today");
  assert.deepEqual([await dated({}), await dated({ taskFormat: "dataview" })], ["rent", "audit"]);
  assert.equal(await dated(null), "rent audit");
  const { tasks } = await tasksVault(FILES).vault.listTasks({ query: "audit" });
  assert.equal(tasks[0].due, "2031-03-31");
});

test("a task comes with every field", async () => {
  const text = "a #b 🆔 c ⛔ d, e 🔺 🔁 every day 🏁 Keep ➕ 2031-01-01 🛫 2031-13-01 ⌛ 2031-01-02 🗓️ 2031-01-09 #f ^g";
  const { tasks } = await tasksVault({ "N.md": `- [ ] ${text}` }).vault.listTasks();
  assert.deepEqual(tasks, [
    {
      ...{ path: "N.md", line: 1, status: " ", text, heading: [], statusName: "Todo", statusType: "TODO" },
      ...{ description: "a #b #f", tags: ["#b", "#f"], id: "c", dependsOn: ["d", "e"], priority: "highest" },
      ...{ recurrence: "every day", onCompletion: "keep", created: "2031-01-01", scheduled: "2031-01-02" },
      ...{ due: "2031-01-09", invalidDates: ["start"], blockId: "g", urgency: 19.6 },
    },
  ]);
});

test("a note's name schedules its undated tasks where the vault asks for that", async () => {
  const files = {
    "Days/2031-01-02 Thu.md": "- [ ] one\n- [ ] dated 📅 2031-05-05",
    "Days/Jan 02 2031.md": "- [ ] two",
    "20310102.md": "- [ ] outside",
  };
  const { vault } = tasksVault(files, {
    useFilenameAsScheduledDate: true,
    filenameAsDateFolders: ["Days"],
    filenameAsScheduledDateFormat: "MMM DD YYYY",
  });
  assert.equal(await found(vault, "scheduled today"), "one two");
});

test("an answer follows the notes, the settings and the day", async () => {
  let day = 1;
  const files = { ...pluginFiles(), "N.md": "- [ ] soon ⏳ 2031-01-02\n- [ ] big 🔼\n" };
  const { vault, store } = memoryVault(files, { now: () => new Date(2031, 0, day) });
  assert.equal(await found(vault, ""), "big soon");
  day = 2;
  assert.equal(await found(vault, ""), "soon big");
  await vault.apply({ type: "updateTask", path: "N.md", line: 2, text: "big 🔼", set: { priority: "highest" } });
  assert.equal(await found(vault, ""), "big soon");
  await store.remove(".obsidian/plugins/obsidian-tasks-plugin/data.json");
  await store.create(".obsidian/plugins/obsidian-tasks-plugin/data.json", Buffer.from('{"globalFilter":"soon"}'));
  assert.equal(await found(vault, ""), "soon");
});

test("a block gives its groups and its layout as plain data", async () => {
  const files = { ...pluginFiles(), ...FILES, "Q.md": "---\nTQ_show_id: false\n---\n" };
  const query = "has tags\nview columns by status.type\nhide tags\nhide due date";
  const result = await runTasksBlock(memoryView(files, { now }), { query, path: "Q.md" }, {});
  assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
  assert.deepEqual(
    result.groups.map(({ names, tasks }) => [names, tasks[0].shownText, tasks[0].headingText]),
    [
      [["IN_PROGRESS"], "paint 🛫 2031-01-01", ""],
      [["TODO"], "rent ⏫ 🔁 every Monday", ""],
    ],
  );
  const shown = { id: false, tags: false, "due date": false };
  assert.deepEqual(result.layout, { isShort: false, explains: false, view: "columns", shown });
  const cut = await runTasksBlock(memoryView(files, { now }), { query: "limit 3\nshort", maxTasks: 1 }, {});
  assert.deepEqual([cut.count, cut.matched, cut.isCut], [3, 7, true]);
  assert.equal(cut.groups[0].tasks[0].shownText, "paint #diy #house 🆔 🛫");
});
