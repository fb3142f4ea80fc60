import assert from "node:assert/strict";
import { createMemoryStore, createWritableVault, type JsonValue, type WritableVault } from "@vault/core";
import type { Dice } from "../../dice.ts";
import { type Target, unlessRefused, words } from "../target.ts";

const plugin = (id: string) => `plugins/${id}/data.json`;
const DAY = { enabled: true, folder: "Log", format: "YYYY-MM-DD", template: "Forms/Day" };

const SETTINGS: Readonly<Record<string, JsonValue>> = {
  "app.json": { attachmentFolderPath: "./img", newLinkFormat: "relative", userIgnoreFilters: ["Log/", "/^x/"] },
  "types.json": { types: { n: "number" } },
  "core-plugins.json": { "daily-notes": true, templates: true },
  "community-plugins.json": words("obsidian-tasks-plugin dataview templater-obsidian periodic-notes calendar"),
  "daily-notes.json": DAY,
  "templates.json": { folder: "Forms", dateFormat: "D MMM", timeFormat: "HH" },
  [plugin("calendar")]: { weekStart: "monday", localeOverride: "de", weeklyNoteFormat: "gggg-[W]ww" },
  [plugin("periodic-notes")]: { activeCalendarSet: "a", calendarSets: [{ id: "a", day: DAY }] },
  [plugin("dataview")]: { renderNullAs: "-", defaultDateFormat: "yyyy", inlineQueryPrefix: "=" },
  [plugin("templater-obsidian")]: {
    templates_folder: "Forms",
    trigger_on_file_creation_mode: "regex",
    folder_templates: [{ folder: "Log", template: "Forms/Day.md" }],
    file_templates: [{ regex: "^Log", template: "Forms/Day.md" }],
  },
  [plugin("obsidian-tasks-plugin")]: {
    globalFilter: "#task",
    globalQuery: "not done",
    presets: { a: "has due date" },
    useFilenameAsScheduledDate: true,
    filenameAsScheduledDateFormat: "YYYY-MM-DD",
    filenameAsDateFolders: ["Log"],
    statusSettings: { customStatuses: [{ symbol: "!", name: "Now", type: "TODO", nextStatusSymbol: "x" }] },
  },
};

const SECRET = "oystercatcher";
const TASK = "#task row 🔁 every day 📅 2024-03-01";
const NOTES = {
  "Note.md": `- [!] ${TASK}\n\n\`= [date(2024-01-02), null]\`\n\n~~~tasks\npreset a\n~~~\n\n~~~dataview\nTABLE n\n~~~\n`,
  "Log/2024-03-01.md": "---\nn: 1\n---\n- [ ] #task tide [[Note]]\n",
  "Forms/Day.md": "# {{title}} {{date}} {{time}}\n",
  "Private/Day.md": SECRET,
};

const USES: readonly ((vault: WritableVault) => Promise<unknown>)[] = [
  (vault) => vault.describe(),
  (vault) => vault.read({ path: "Note.md", render: true }),
  (vault) => vault.searchText({ query: "tide" }),
  (vault) => vault.listProperties(),
  (vault) => vault.listTasks(),
  (vault) => vault.readDaily({ date: "2024-02-27", to: "2024-03-02" }),
  (vault) => vault.readDaily({ date: "2024-03-01", period: "week" }),
  (vault) => vault.renderTemplate({ template: "Day" }),
  (vault) => vault.preview({ type: "appendDaily", date: "2024-03-02", content: "x" }),
  (vault) => vault.preview({ type: "updateTask", path: "Note.md", line: 1, text: TASK, toggle: true }),
  (vault) => vault.preview({ type: "saveAttachment", name: "a.png", base64: "AAEC", note: "Note.md" }),
  (vault) => vault.preview({ type: "move", path: "Note.md", destination: "Log/Moved.md" }),
];

/** The settings with one value, at any depth, replaced. */
function withValue(settings: JsonValue, value: JsonValue, dice: Dice): JsonValue {
  if (typeof settings !== "object" || settings === null || dice.below(8) === 0) return value;
  const [key, old] = dice.pick(Object.entries(settings));
  return Object.assign(structuredClone(settings), { [key]: withValue(old, value, dice) });
}

function jsonOrText(input: string): JsonValue {
  try {
    return JSON.parse(input);
  } catch {
    return input;
  }
}

/** The input takes the place of one setting of the app or of a plugin, or of a whole file. */
export const target: Target = {
  samples: [
    "Forms/Day",
    "YYYY/[Q]Q/gggg-[W]ww ddd",
    "/^L(o|a)+g/",
    "preset a\nlimit 2",
    '[{"folder": "Log"}, 1]',
    "true",
  ],
  tokens: [
    ...words(
      String.raw`/ ./ ../ \ . Private Private/Day .obsidian C: [ ] { } ( ) " ' , * + ? $& {{preset.a}} null 0 []`,
    ),
    ...words("YYYY MM DD Do dddd x X L LLLL e en fa zh-cn folder regex dataview sunday DONE"),
    ..." \n",
  ],
  pumpedLength: 32_000,
  async check(input, dice) {
    const changed = dice.pick(Object.keys(SETTINGS));
    const files = Object.entries(SETTINGS).map(([name, values]) => {
      const saved = JSON.stringify(name === changed ? withValue(values, jsonOrText(input), dice) : values);
      return [`.obsidian/${name}`, name === changed && dice.below(20) === 0 ? input : saved];
    });
    const vault = createWritableVault(createMemoryStore({ ...NOTES, ...Object.fromEntries(files) }), {
      hide: ["Private"],
    });
    try {
      for (const use of USES)
        assert.ok(!JSON.stringify((await unlessRefused(use(vault))) ?? "").includes(SECRET), "A hidden note shows.");
    } finally {
      await vault.close();
    }
  },
};
