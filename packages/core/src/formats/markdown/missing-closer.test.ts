import assert from "node:assert/strict";
import { test } from "node:test";
import { missingCloser } from "./missing-closer.ts";
import { loadPortableTreeBuilder, parseStructure } from "./parse-structure.ts";

const build = await loadPortableTreeBuilder();
const closerOf = (text) =>
  missingCloser({ text, structure: parseStructure(text, build) }, { start: 0, end: text.length })?.closer;

test("a fence of any length is closed only by one of its kind that is as long", () => {
  for (const fence of ["~~~~", "~".repeat(40_000)]) {
    for (const last of [fence.slice(1), "````"]) assert.equal(closerOf(`${fence}\na\n${last}`), fence);
    for (const last of [fence, ` ${fence}~ \n`]) assert.equal(closerOf(`${fence}\na\n${last}`), undefined);
  }
});
