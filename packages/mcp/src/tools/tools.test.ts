import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { createVaultServer, OUTPUT_FORMS } from "../index.ts";
import { connect, EXAMPLE_VAULT } from "../testing/connect.ts";
import { fillExample } from "../testing/fill-example.ts";
import { takesWriterCalls } from "./batch/writer-calls.ts";
import { TOOLS } from "./index.ts";

const weight = (tools) =>
  Buffer.byteLength(
    JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
  );

function checkSchema(schema, place) {
  for (const keyword of ["$ref", "$schema", "$defs", "oneOf", "allOf"])
    assert.ok(!(keyword in schema), `${place} has ${keyword}`);
  if (schema.type === "array") checkSchema(schema.items ?? assert.fail(`${place} has no items`), `${place}[]`);
  for (const option of schema.anyOf ?? [])
    checkSchema(option.type ? option : assert.fail(`${place} has an untyped option`), place);
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    assert.ok(typeof property.type === "string" || property.anyOf, `${place}.${name} has no type`);
    checkSchema(property, `${place}.${name}`);
  }
}

function fingerprint(directory) {
  return fs
    .readdirSync(directory, { recursive: true })
    .sort()
    .map((name) => {
      const { size, mtimeMs } = fs.statSync(path.join(directory, name));
      return [name, size, mtimeMs];
    });
}

test("every record has its own name, help and an example", () => {
  assert.equal(new Set(TOOLS.map((tool) => tool.name)).size, TOOLS.length);
  for (const { name, help, examples, input } of TOOLS) {
    assert.ok(help.length > 0 && examples.length > 0, name);
    assert.ok(!("vault" in input || "dryRun" in input), `${name} declares an argument that the server adds`);
  }
});

test("every listing is one that strict clients accept", async (t) => {
  for (const mode of ["full", "propose"]) {
    for (const { name, inputSchema, outputSchema, annotations } of (await connect(t, {}, { mode })).tools) {
      assert.deepEqual(
        [inputSchema.type, inputSchema.additionalProperties, inputSchema.anyOf],
        ["object", false, undefined],
        name,
      );
      checkSchema(inputSchema, name);
      checkSchema(outputSchema, `result of ${name}`);
      assert.deepEqual(
        Object.values(annotations).map((hint) => typeof hint),
        Array(4).fill("boolean"),
        name,
      );
      assert.equal("dryRun" in inputSchema.properties, mode === "full" && !annotations.readOnlyHint, name);
    }
  }
});

test("the standard set has at most 40 tools and weighs under 28 KB, and core under 11 KB, for any number of vaults", async (t) => {
  const { vault } = await connect(t, {}, { tools: ["none"] });
  const { proposals } = await connect(t, {}, { mode: "propose", tools: ["none"] });
  for (const [set, most] of [
    ["standard", 28_000],
    ["core", 11_000],
  ]) {
    for (const mode of ["full", "propose"]) {
      for (const count of [1, 2, 3, 4, 5, 6, 7, 8, 9, 50]) {
        const vaults = Object.fromEntries(Array.from({ length: count }, (_, n) => [`Garden ${n}`, vault]));
        const tools = createVaultServer({ vaults, proposals, mode, tools: [set] }).listTools();
        const bytes = weight(tools);
        assert.ok(tools.length <= 40, `${set} in ${mode} mode has ${tools.length} tools`);
        assert.ok(bytes < most, `${set} in ${mode} mode, for ${count} vaults, weighs ${bytes} bytes`);
      }
    }
  }
});

test("a description points to a better tool only where that is offered", async (t) => {
  const describe = async (set) =>
    (await connect(t, {}, { tools: [set] })).tools.find(({ name }) => name === "reference_query").description;
  assert.equal(await describe("standard"), `${await describe("core")} For plain backlinks, use link_graph.`);
});

for (const tool of TOOLS) {
  test(`the examples of ${tool.name} succeed in every output form, and change the vault only as announced`, async (t) => {
    const mode = tool.needs === "staging" ? "propose" : "full";
    const tools = takesWriterCalls(tool) ? ["standard"] : [tool.name];
    for (const example of tool.examples) {
      const served = await connect(t, EXAMPLE_VAULT, { mode, tools });
      const args = await fillExample(example, served);
      const succeed = ({ isError, content, structuredContent }) =>
        assert.ok(
          !isError && (structuredContent || content[0].text),
          `${JSON.stringify(example)}: ${content[0]?.text}`,
        );
      const harmless = tool.needs === "writer" ? { ...args, dryRun: true } : args;
      const before = fingerprint(served.directory);
      // The SDK's client checks the result against the output schema, which is the same in both forms that have one.
      succeed(await served.raw(tool.name, harmless));
      for (const output of OUTPUT_FORMS) {
        const server = createVaultServer({ vault: served.vault, proposals: served.proposals, mode, tools, output });
        succeed(await server.callTool(tool.name, harmless));
      }
      assert.deepEqual(fingerprint(served.directory), before);
      if (tool.needs === "writer") succeed(await served.raw(tool.name, args));
    }
  });
}

const DEEP = JSON.parse(`${'{"a":['.repeat(20_000)}${"]}".repeat(20_000)}`);
const ODD_VALUES = [
  "",
  " ",
  "\ud800",
  "\0",
  "__proto__",
  "../x",
  -1,
  1e300,
  [],
  [""],
  [[]],
  {},
  { constructor: null },
  DEEP,
  { a: DEEP },
];

test("whatever an argument holds, a tool answers or gives a coded error without an absolute path", async (t) => {
  const failures = [];
  for (const mode of ["full", "propose"]) {
    const served = await connect(t, EXAMPLE_VAULT, { mode, output: "json" });
    for (const tool of TOOLS.filter(({ needs }) => (needs === "staging") === (mode === "propose"))) {
      const args = {
        ...(await fillExample(tool.examples[0], served)),
        ...(tool.needs === "writer" && { dryRun: true }),
      };
      for (const name of Object.keys(tool.input)) {
        for (const [index, value] of ODD_VALUES.entries()) {
          const { isError, content } = await served.server.callTool(tool.name, { ...args, [name]: value });
          const leaks =
            isError && (content[0].text.includes("call.internal") || content[0].text.includes(served.directory));
          if (leaks) failures.push(`${tool.name}.${name} with odd value ${index}`);
        }
      }
    }
  }
  assert.deepEqual(failures, []);
});
