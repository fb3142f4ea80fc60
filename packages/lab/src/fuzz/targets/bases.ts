import assert from "node:assert/strict";
import { openVault } from "@vault/core/node";
import { scratchFolder } from "../../copy-vault.ts";
import { writeFiles } from "../../write-files.ts";
import { type Target, unlessRefused, words } from "../target.ts";

const FILES = {
  "Row.md": '---\nn: 3\ns: Tide\nd: 2024-02-29\nl: [1, b, [2]]\no: {a: 1}\nup: "[[Other]]"\n---\n#sea [[Other]]\n',
  "Log/Other.md": "---\nn: text\nd: 2024-03-01T10:00\n---\n",
};
const MEMBERS = `isTruthy isType toString contains containsAll containsAny startsWith isEmpty lower title trim reverse
  repeat slice split replace abs round toFixed date time format relative join flat sort unique filter map reduce mean
  median stddev sum min max earliest asFile linksTo asLink hasLink hasTag hasProperty inFolder keys values matches`;
const FIELDS = "length year days name tags links backlinks properties mtime file __proto__ constructor";
const FUNCTIONS = "if date duration number list link file min max image icon html escapeHTML";
const VALUES = `n s d l o up this file formula.f formula.g value index acc null true 0 -1 0.5 1e9 1e308 "" "1y" 'a' /a*/g []`;

const vault = await openVault(writeFiles(scratchFolder(), FILES));

export const target: Target = {
  samples: [
    'if(n > 2 && !s.isEmpty(), (n * 1.5 % 2).toFixed(2), "none" + s)',
    '(d + "1M" - duration("2 days") * 2).format("YYYY-[W]ww") + (d - date("2020-01-01")).days',
    "l.flat().filter(value != null).map(value + index).reduce(acc + value, 0)",
    's.replace(/(t)i/gi, "$1").split("d", 2).sort().unique().join("-").repeat(2).slice(1, -1)',
    'file.hasLink(link("Other", "x")) || up.asFile().backlinks[0] == this.file && file.hasTag("sea")',
    'note["o"].map(key + value).length + [1, 2, n].mean().round(1) + formula.g',
    "d + duration(s)",
    "n.round(2)",
  ],
  tokens: [
    ...words(`( ) [ ] , . + - * / % ! < >= == != && || " ' ${VALUES}`),
    ...words(MEMBERS).flatMap((name) => [`.${name}()`, `.${name}(n)`, name]),
    ...words(FIELDS).map((name) => `.${name}`),
    ...words(FUNCTIONS).map((name) => `${name}(`),
  ],
  pumpedLength: 16_000,
  async check(expression, dice) {
    const property = "formula.f";
    const use = dice.pick([
      { filters: expression },
      { sort: [{ property, direction: "DESC" }] },
      { groupBy: { property, direction: "ASC" } },
      { summaries: { [property]: dice.pick(["Sum", "Range", "Median", "Unique", "Latest", "own"]) } },
    ]);
    const source = JSON.stringify({
      formulas: { f: expression, g: "n + 1" },
      summaries: { own: expression },
      views: [{ type: "table", name: "All", order: [property], ...use }],
    });
    const result = await unlessRefused(vault.queryBase({ source, this: "Row.md" }));
    if (!result) return;
    assert.deepEqual(JSON.parse(JSON.stringify(result.rows)), result.rows);
    assert.ok("filters" in use || result.total === Object.keys(FILES).length, "A formula has dropped a row.");
  },
};
