import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS } from "@vault/core";
import { connect } from "../testing/connect.ts";

const FILES = Object.fromEntries(Array.from({ length: 7 }, (_, n) => [`${n}.md`, "- [ ] kelp\n"]));
const nested = (inner, depth) => `${"(".repeat(depth)}${inner}${")".repeat(depth)}`;
const base = (filters) => ({ source: JSON.stringify({ filters, views: [{ type: "table", name: "All" }] }) });

const TOO_LONG = / is longer than \d+ (characters|bytes)\. Shorten it\./;
const TOO_DEEP = / is nested more than \d+ levels deep\. Flatten it\./;

/** For each language: its arguments for a text, a text that every note satisfies, and one that is malformed. */
const LANGUAGES = {
  search_text: { ask: (query) => ({ query }), list: "results", all: "kelp", malformed: "/(/" },
  base_query: { ask: base, list: "rows", all: "file.size > 0", malformed: "file.size >" },
  task_list: { ask: (filter) => ({ filter }), list: "tasks", all: "not done", malformed: "due whenever it suits" },
  dataview_query: {
    ask: (where) => ({ query: `LIST WHERE ${where}` }),
    list: "rows",
    all: "file.size > 0",
    malformed: "(",
  },
};

for (const [tool, { ask, list, all, malformed }] of Object.entries(LANGUAGES)) {
  test(`${tool} pages as the other query languages do`, async (t) => {
    const { call, refuses } = await connect(t, FILES);
    const whole = await call(tool, ask(all));
    const pages = [];
    for (let offset = 0; offset !== undefined; offset = pages.at(-1).nextOffset)
      pages.push(await call(tool, { ...ask(all), limit: 3, offset }));
    assert.deepEqual(
      pages.map(({ total, nextOffset }) => [total, nextOffset]),
      [
        [7, 3],
        [7, 6],
        [7, undefined],
      ],
    );
    assert.deepEqual(
      pages.flatMap((page) => page[list]),
      whole[list],
    );
    const past = await call(tool, { ...ask(all), offset: 99 });
    assert.deepEqual([past.total, past[list], past.nextOffset], [7, [], undefined]);
    for (const page of [{ limit: 0 }, { offset: -1 }, { limit: 1.5 }])
      await refuses("input.invalid", tool, { ...ask(all), ...page });
  });

  test(`${tool} refuses what is malformed, too long or too deep as the other query languages do`, async (t) => {
    const { raw, call } = await connect(t, FILES);
    const errorOf = async (text) => JSON.parse((await raw(tool, ask(text))).content[0].text).error;
    // Obsidian runs a base in spite of an expression that it cannot parse.
    if (tool === "base_query")
      assert.match((await call(tool, ask(malformed))).warnings[0], /Syntax error at character 12/);
    else assert.equal((await errorOf(malformed)).code, `${tool}.invalid_query`);
    assert.equal((await call(tool, ask(nested(all, 20)))).total, 7);
    const { queryLength, queryDepth } = LIMITS;
    for (const [text, { value }, words] of [
      [`${all} ${"x".repeat(queryLength.value)}`, queryLength, TOO_LONG],
      [nested(all, queryDepth.value + 2), queryDepth, TOO_DEEP],
    ]) {
      const { code, message } = await errorOf(text);
      assert.equal(code, `${tool}.invalid_query`);
      assert.match(message, new RegExp(`\\b${value}\\b`));
      assert.match(message, words);
    }
  });
}

test("a JsonLogic rule past its own limits is refused in the same words", async (t) => {
  const { raw } = await connect(t, FILES);
  const deep = Array.from({ length: LIMITS.ruleDepth.value + 1 }).reduce((rule) => ({ "!": rule }), true);
  for (const [query, words] of [
    [{ var: "x".repeat(LIMITS.ruleBytes.value) }, TOO_LONG],
    [deep, TOO_DEEP],
  ]) {
    const { code, message } = JSON.parse((await raw("search_query", { query })).content[0].text).error;
    assert.equal(code, "search_query.invalid_query");
    assert.match(message, words);
  }
});
