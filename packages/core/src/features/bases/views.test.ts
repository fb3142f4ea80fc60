import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { failure } from "../../testing/fixtures.ts";
import { basesOver, query } from "./testing/query.ts";
import { smallest } from "./views/sort-rows.ts";

const note = (properties) => `---\n${JSON.stringify(properties)}\n---\n`;
const crops = basesOver({
  "a.md": note({ kg: 10, bed: "[[d|north]]", row: "r10", sown: "2031-03-01", done: true }),
  "b.md": note({ kg: 2, bed: "south", row: "R2", sown: "2031-03-04", done: false }),
  "c.md": note({ kg: 5.556, bed: "[[D]]", row: "r2" }),
  "d.md": note({ bed: "" }),
});
const namesOf = ({ rows }) => rows.map(({ path }) => path[0]).join("");
const namesIn = async (view, request = {}) => namesOf(await query(crops, { views: [view] }, request));

test("filters nest, `not` means none, and a view's are added to the base's", async () => {
  assert.equal(await namesIn({ filters: { not: ["kg == 10", "kg == 2"] } }), "cd");
  assert.equal(await namesIn({ filters: { or: ["done", { and: ["kg > 2", "kg < 6"] }] } }), "ac");
  assert.equal(await namesIn({ filters: { or: [] } }), "abcd");
  assert.equal(namesOf(await query(crops, { filters: "kg > 2", views: [{ filters: "kg < 10" }] })), "c");
});

test("a filter that fails or does not parse holds for no row, and says so", async () => {
  const result = await query(crops, { filters: { or: ["row * 2", "kg >", "kg == 2"] } });
  assert.equal(namesOf(result), "b");
  assert.deepEqual(result.warnings, [
    "filters.or[1]: Syntax error at character 5: expected a value, but found the end.",
    'filters.or[0]: Failed first for "a.md". Cannot apply "*" to string and number.',
  ]);
});

test("sorting is natural, ignores case and leaves nulls last in both directions", async () => {
  const by = (property, direction) => ({ property, direction });
  assert.equal(await namesIn({ sort: [by("kg", "ASC")] }), "bcad");
  assert.equal(await namesIn({ sort: [by("kg", "DESC")] }), "acbd");
  assert.equal(await namesIn({ sort: [by("row", "ASC"), by("note.kg", "desc")] }), "cbad");
  assert.equal(await namesIn({ sort: [by("sown", "DESC")] }), "bacd");
});

test("the start of a sort equals the whole sort cut short", async () => {
  const compare = (a, b) => a.key - b.key;
  const holds = (keys, count) => {
    const items = keys.map((key, index) => ({ key, index }));
    assert.deepEqual(smallest(items, count, compare), items.toSorted(compare).slice(0, count));
  };
  await fc.assert(fc.property(fc.array(fc.nat(9), { size: "medium" }), fc.nat(12), holds), { seed: 7 });
});

test("a view's limit comes after sorting, and pages divide what is left", async () => {
  const base = { views: [{ sort: [{ property: "kg", direction: "DESC" }], limit: 3 }] };
  const first = await query(crops, base, { limit: 2 });
  const second = await query(crops, base, { limit: 2, offset: first.nextOffset });
  assert.deepEqual([namesOf(first), namesOf(second), first.total, second.nextOffset], ["ac", "b", 3, undefined]);
  assert.equal(await namesIn({ limit: 0 }), "abcd");
});

test("groups gather links to one file, and put empty values last", async () => {
  const view = { groupBy: { property: "bed", direction: "DESC" }, summaries: { kg: "Sum" } };
  const result = await query(crops, { views: [view] });
  assert.equal(namesOf(result), "bacd");
  assert.deepEqual(result.groups, [
    { key: "south", count: 1, offset: 0, summaries: { kg: 2 } },
    { key: "[[d|north]]", count: 2, offset: 1, summaries: { kg: 15.56 } },
    { key: null, count: 1, offset: 3, summaries: { kg: 0 } },
  ]);
  assert.equal(await namesIn({ ...view, limit: 2 }), "ba");
});

test("of very many groups, only those of the page are listed", async () => {
  const many = basesOver(Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`${n}.md`, ""])));
  const { groups } = await query(many, { views: [{ groupBy: "file.name" }] }, { offset: 120, limit: 2 });
  assert.deepEqual(groups, [
    { key: "120", count: 1, offset: 120 },
    { key: "121", count: 1, offset: 121 },
  ]);
});

test("summaries cover every row of the view, not only the page", async () => {
  const expected = {
    kg: { Average: 5.85, Sum: 17.56, Stddev: 3.27, Min: 2, Max: 10, Median: 5.556, Range: 8, Twice: 20 },
    sown: { Earliest: "2031-03-01", Latest: "2031-03-04", Max: "2031-03-04", Range: "3 days", Average: null },
    done: { Checked: 1, Unchecked: 1, Empty: 2, Filled: 2, Unique: 2 },
  };
  const summarize = async (id, name) => {
    const base = { summaries: { Twice: "values.max() * 2" }, views: [{ summaries: { [id]: name } }] };
    return (await query(crops, base, { limit: 1 })).summaries[id];
  };
  for (const [id, byName] of Object.entries(expected)) {
    for (const [name, value] of Object.entries(byName)) assert.equal(await summarize(id, name), value, name);
  }
  assert.match((await summarize("kg", "Mode")).error, /no such summary/);
});

test("columns keep their ids as written, and obsolete forms still work", async () => {
  const result = await query(crops, {
    display: { "note.kg": "Weight" },
    properties: { "note.row": { displayName: "Row" }, "property.row": { displayName: "Old" } },
    views: [
      {
        filters: "not(empty(note.sown))",
        order: ["kg", "property.row", "file.name", "__proto__", "a-b c"],
        sort: [{ column: "note.kg", direction: "ASC" }],
      },
    ],
  });
  assert.equal(result.columns.map(({ name }) => name).join(), "Weight,Row,file name,__proto__,a-b c");
  assert.equal(namesOf(result), "ba");
  assert.equal(
    JSON.stringify(result.rows[0].values),
    '{"kg":2,"property.row":"R2","file.name":"b","__proto__":null,"a-b c":null}',
  );
});

const HOST = `# Host
\`\`\`base
filters: file == this
\`\`\`
\`\`\`\`md
\`\`\`base
filters: quoted
\`\`\`
\`\`\`\`
> [!note]
> ~~~base
> views:
>   - name: Callout
>     filters: file.ext == "base"
> ~~~

- item
  \`\`\`base
  views:
    - name: Listed
  \`\`\`
`;
const stored = basesOver({
  "Own.base": "\uFEFFfilters: file == this\r\nviews:\r\n  - name: One\r\n  - name: 2031\r\n",
  "Empty.base": "",
  "Broken.base": "views:\n  - name: a\n   x: [",
  "Host.md": HOST,
  "Windows.md": `\uFEFF${HOST.replaceAll("\n", "\r\n")}`,
  "Bad.md": "text\n\n```base\na: 1\na: 2\n```\n",
  "Plain.md": "![[Own.base]]",
});

test("`this` is the file that holds the base unless another is named", async () => {
  const pathOf = async (request) => (await stored.queryBase(request)).rows[0].path;
  assert.equal(await pathOf({ path: "Own.base" }), "Own.base");
  assert.equal(await pathOf({ path: "Own.base", this: "Plain.md" }), "Plain.md");
  assert.equal(await pathOf({ path: "Host.md" }), "Host.md");
  assert.match((await stored.queryBase({ source: "filters: file == this" })).warnings[0], /^this: /);
});

test("a note's base blocks are chosen by view or by number", async () => {
  for (const path of ["Host.md", "Windows.md"]) {
    const { view, blocks, total } = await stored.queryBase({ path, view: "callout" });
    assert.deepEqual([view, blocks, total], ["Callout", 3, 3]);
    assert.deepEqual((await stored.queryBase({ path, block: 3 })).views, ["Listed"]);
  }
});

test("the listing gives each base's views, or why it has none", async () => {
  const { bases } = await stored.listBases();
  assert.match(bases[0].error, /not valid YAML at line 3/);
  assert.deepEqual(bases.slice(1), [
    { path: "Empty.base", views: ["Table"] },
    { path: "Own.base", views: ["One", "2031"] },
  ]);
});

test("a request or base that cannot run says what is wrong", async () => {
  for (const [code, request, message] of [
    ["input.invalid", { path: "Own.base", source: "" }, /either/],
    ["input.invalid", { path: "Plain.md" }, /no base block/],
    ["input.invalid", { path: "Host.md", block: 4 }, /from 1 to 3/],
    ["vault_read.not_found", { path: "Own.base", this: "Gone.md" }, /Gone/],
    ["base_query.invalid_query", { path: "Own.base", view: "Two" }, /One, 2031/],
    ["base_query.invalid_query", { path: "Bad.md" }, /line 5/],
    ["base_query.invalid_query", { source: "Own.base" }, /must be a map/],
    ["base_query.invalid_query", { source: "filters: {xor: [a]}" }, /^filters must be an expression/],
    ["base_query.invalid_query", { source: "filters:\n  and:\n    - !done\n" }, /quoted/],
    ["base_query.invalid_query", { source: "formulas: {a: [1]}" }, /^formulas.a must be text/],
    ["base_query.invalid_query", { source: "views: [{limit: -1}]" }, /^views\[0\].limit/],
    ["base_query.invalid_query", { source: "views: [{sort: [{property: a, direction: up}]}]" }, /ASC or DESC/],
  ]) {
    assert.match((await failure(code, stored.queryBase(request))).message, message);
  }
});

test("YAML that was pasted with no-break spaces is refused at that line, but they may stand in a value", async () => {
  const bases = basesOver({ "A.md": "" });
  for (const source of ["filters:\n\u00a0\u00a0and: [false]", "views:\n  -\u00a0name: x", "\r\nfilters:\u00a0false"]) {
    await assert.rejects(bases.queryBase({ source }), /line 2: a no-break space/);
  }
  assert.equal((await bases.queryBase({ source: "filters: |\n  \u00a01\u00a0== 1" })).total, 1);
});
