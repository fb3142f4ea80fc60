import assert from "node:assert/strict";
import { openWritableVault } from "@vault/core/node";
import { scratchFolder } from "../../copy-vault.ts";
import { writeFiles } from "../../write-files.ts";
import { type Target, unlessRefused, words } from "../target.ts";

const path = "Board.md";
const SENTINEL = "A line that no task update may touch.";
const settingsFor = (taskFormat: string) => ({
  ".obsidian/community-plugins.json": '["obsidian-tasks-plugin", "obsidian-kanban"]',
  ".obsidian/plugins/obsidian-tasks-plugin/data.json": JSON.stringify({ taskFormat }),
});
const CHANGES = [
  { toggle: true },
  { status: "x" },
  { set: { due: "2031-01-02", priority: "high" } },
  { set: { recurrence: null, scheduled: null } },
  { moveTo: { heading: "Done" } },
] as const;

// A folder vault has the native parser. The portable one takes quadratic time on some notes, up to its limit.
const folder = scratchFolder();
const vault = await openWritableVault(folder);

/** Task lines in both formats, recurrence rules and Kanban boards. */
export const target: Target = {
  samples: [
    "- [ ] caulk #hull 🆔 a ⏫ 🔁 every week on Monday 🛫 2024-02-27 📅 2024-02-29 ^id\n\t- [/] tide ⛔ a\n\tmore",
    "> 1. [x] row 🔁 every month on the last Friday when done 🏁 keep ⏳ 2023-12-31 ✅ 2024-01-01",
    "* [ ] pay  [repeat:: every 2 years]  (due:: 2024-02-29)  [priority:: low], [id:: b]",
    '## Open\n\n- [ ] card @{2024-01-02}\n\tmore\n- [ ] next\n\n## Done (3)\n\n**Complete**\n\n***\n\n## Archive\n\n%% kanban:settings\n```\n{"a":1}\n```\n%%',
  ],
  tokens: [
    ...words(
      "📅 ⏳ 🛫 ➕ ✅ ❌ 🔁 🆔 ⛔ 🏁 ⏫ 🔽 2024-02-30 9999-12-31 0001-01-01 every day weekday month year on the 31st",
    ),
    ...words(
      "last February for times until 0 99999999999 when done [due:: [repeat:: ] ( ) #t ^b %% ``` *** **Complete**",
    ),
    ...["\n", "\n- [ ] ", "\n\t", "\n> ", "\n## Done\n", " ", "\uFE0F"],
  ],
  pumpedLength: 64_000,
  async check(input, dice) {
    const properties = dice.pick(["", "---\nkanban-plugin: board\n---\n"]);
    const files = { [path]: `${properties}${SENTINEL}\n\n${input.toWellFormed()}\n` };
    writeFiles(folder, { ...files, ...settingsFor(dice.pick(["tasksPluginEmoji", "dataview"])) });
    const before = await unlessRefused(vault.listTasks({ status: "any", limit: 5 }));
    if (!before?.tasks.length) return;
    assert.deepEqual(JSON.parse(JSON.stringify(before)), before);
    const { line, text } = dice.pick(before.tasks);
    const receipt = await unlessRefused(vault.apply({ type: "updateTask", path, line, text, ...dice.pick(CHANGES) }));
    const { content } = await vault.read({ path });
    if (!receipt) return assert.equal(content, files[path]);
    assert.ok(content.startsWith(`${properties}${SENTINEL}\n`), "Other text has changed.");
    const after = await vault.listTasks({ status: "any", limit: 1 });
    const expected = before.total + Number(receipt.next !== undefined) - Number(receipt.deleted === true);
    if (!receipt.warnings) assert.equal(after.total, expected, "A task has come or gone without a word.");
  },
};
