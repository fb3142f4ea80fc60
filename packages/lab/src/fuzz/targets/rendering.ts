import assert from "node:assert/strict";
import { openVault } from "@vault/core/node";
import { scratchFolder } from "../../copy-vault.ts";
import { writeFiles } from "../../write-files.ts";
import { type Target, unlessRefused, words } from "../target.ts";

const SECRET = "oystercatcher";
const FILES = {
  "Other.md": "---\nn: 2\n---\n# Top\n\nText[^1] ![[Note]] ^b\n\n- [ ] row 📅 2024-03-01\n\n[^1]: Aside\n",
  "All.base": "views:\n  - type: table\n    name: All\n",
  [`Private/${SECRET}.md`]: `${SECRET}\n\n- [ ] ${SECRET}\n`,
};

// A folder vault has the native parser. The portable one takes quadratic time on some notes, up to its limit.
const folder = writeFiles(scratchFolder(), FILES);
const vault = await openVault(folder, { hide: ["Private"] });

/** Notes with embeds and query blocks of every kind, beside a hidden folder. */
export const target: Target = {
  samples: [
    "# A\n\n![[Other#Top]] and ![[Other#^b]][^1]\n\n> [!note]\n> ![[All.base#All]]\n\n[^1]: Mine\n",
    "- item\n  ```dataview\n  TABLE n, file.tasks.text\n  ```\n\n| a |\n|---|\n| `= this.file.name` ![[Other]] |\n",
    "> ```tasks\n> not done\n> group by filename\n> ```\n\n~~~query\nrow OR path:Private\n~~~\n",
    '```base\nfilters: file.ext == "md"\nviews: [{type: table}]\n```\n\n```dataviewjs\nx\n```\n%% ![[Other]] %% `$= x`',
  ],
  tokens: [
    ...words("![[ ]] Other Note Private/ # #^b | ``` ~~~ ` `= dataview tasks query base > - %% [^1] \\ LIST TASK"),
    ..." \n\r\t",
  ],
  pumpedLength: 16_000,
  async check(input) {
    writeFiles(folder, { "Note.md": input.toWellFormed() });
    const result = await unlessRefused(vault.read({ path: "Note.md", render: true }));
    assert.ok(!JSON.stringify(result ?? "").includes(SECRET), "A hidden note shows.");
  },
};
