import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS } from "@vault/core";
import * as v from "valibot";
import { anyObject, count, optionalBoolean, optionalString, scopeInput, strings } from "../tools/fields.ts";
import { parseArguments } from "./parse-arguments.ts";

const general = {
  path: v.string(),
  note: optionalString,
  limit: v.optional(count(1)),
  deep: optionalBoolean,
  paths: v.optional(strings),
  scope: scopeInput,
  set: v.optional(anyObject),
  rename: v.optional(v.record(v.string(), v.string())),
  place: v.optional(
    v.union([v.picklist(["first", "last"]), v.strictObject({ before: strings }), v.strictObject({ after: strings })]),
  ),
};
const addressed = {
  targetType: optionalString,
  target: v.optional(v.nullable(v.union([v.string(), strings]))),
  operation: optionalString,
  content: optionalString,
  value: v.optional(v.unknown()),
};
const parse = (args) => parseArguments(general, { path: "A.md", ...args });

test("an integer past 2^53 in JSON text keeps its digits, as text", () => {
  const set =
    '{"a":1790000000000000123,"b":["\\"1790000000000000123",-1790000000000000123],"c":0.12345678901234567,"d":5}';
  assert.deepEqual(parse({ set }).set, {
    a: "1790000000000000123",
    b: ['"1790000000000000123', "-1790000000000000123"],
    c: 0.12345678901234566,
    d: 5,
  });
});

test("JSON text is decoded wherever the schema takes no such string, at any depth", () => {
  const sent = {
    limit: "5",
    deep: "false",
    paths: '["1"]',
    scope: '{"directory":"2","recursive":"true"}',
    place: '{"after":"[\\"A\\"]"}',
  };
  assert.deepEqual(parse(sent), {
    path: "A.md",
    limit: 5,
    deep: false,
    paths: ["1"],
    scope: { directory: "2", recursive: true },
    place: { after: ["A"] },
  });
  assert.deepEqual(parseArguments(general, '{"path":"A.md"}'), { path: "A.md" });
});

test("text stays text where the schema takes it, property values included", () => {
  const sent = { path: "12", note: "null", set: { a: "[1]", b: "true", c: null }, place: "first" };
  assert.deepEqual(parse(sent), sent);
});

test("null for an optional argument means absent", () => {
  assert.deepEqual(parse({ note: null, limit: null, scope: null, set: null }), { path: "A.md" });
  assert.deepEqual(parseArguments(addressed, { targetType: null, target: null, value: null }), {});
});

test("only a heading's target and a table's rows are decoded", () => {
  const decode = (args) => parseArguments(addressed, args);
  assert.deepEqual(decode({ targetType: "heading", target: '["A","B"]' }).target, ["A", "B"]);
  for (const target of ["2024", "[1]", "[[Link]]", "null", '"Quoted"'])
    assert.equal(decode({ targetType: "heading", target }).target, target);
  const property = { targetType: "frontmatter", target: '["A"]', value: '[["a"]]' };
  assert.deepEqual(decode(property), property);
  assert.deepEqual(decode({ targetType: "block", target: "t", value: '[["a"]]' }).value, [["a"]]);
});

test("null stays where it is the note's body or a property's only payload", () => {
  const decode = (args) => parseArguments(addressed, args);
  assert.deepEqual(decode({ targetType: "heading", target: null, value: null }), {
    targetType: "heading",
    target: null,
  });
  const property = { targetType: "frontmatter", target: "due", value: null };
  assert.equal(decode({ ...property, operation: "replace", content: null }).value, null);
  assert.ok(!("value" in decode({ ...property, operation: "delete" })));
  assert.ok(!("value" in decode({ ...property, operation: "replace", content: "newKey" })));
});

test("keys such as __proto__ and constructor are ordinary names", () => {
  const set = '{"__proto__":{"a":1},"constructor":2,"prototype":3}';
  assert.equal(JSON.stringify(parse({ set }).set), set);
});

test("a refusal names the argument", () => {
  const refusals = [
    [{ path: undefined }, "path", /is missing/],
    [{ path: null }, "path", /must be string/],
    [{ path: undefined, file: "A.md" }, "file", /is unknown, and "path" is missing\. This tool takes: path, note/],
    [{ constructor: 1 }, "constructor", /is unknown/],
    [{ limit: 0 }, "limit", /must be 1 or more, not 0/],
    [{ limit: "many" }, "limit", /must be number/],
    [{ paths: ["a", 2] }, "paths[1]", /must be string/],
    [{ scope: { directory: "" } }, "scope.recursive", /is missing/],
    [{ scope: { directory: "", recursive: true, depth: 1 } }, "scope.depth", /is unknown/],
    [{ place: "middle" }, "place", /"first"/],
    [{ set: ["a"] }, "set", /must be an object/],
    [{ rename: { constructor: 1 } }, "rename.constructor", /must be string/],
  ];
  for (const [args, argument, message] of refusals) {
    assert.throws(() => parse(args), { code: "input.invalid", details: { argument }, message });
  }
  for (const given of [[], "{broken", 5]) assert.throws(() => parseArguments(general, given), /must be a JSON object/);
});

test("too many members are refused, at any depth and as JSON text", () => {
  const paths = Array(LIMITS.argumentMembers.value + 1).fill("a");
  const half = paths.slice(paths.length / 2);
  for (const args of [{ paths }, { paths: JSON.stringify(paths) }, { set: { a: half, b: [half] } }]) {
    assert.throws(() => parse(args), { code: "input.too_large" });
  }
});
