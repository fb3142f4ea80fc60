import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../testing/connect.ts";

const NOTE = { "N.md": 'Say "hello"\n\\ twice\n' };

test("each output form puts the whole answer where its clients look", async (t) => {
  const read = async (output) => {
    const served = await connect(t, NOTE, { output });
    const { content, structuredContent } = await served.raw("vault_read", { path: "N.md", startLine: 1 });
    assert.ok(served.tools.every((tool) => Boolean(tool.outputSchema) === Boolean(structuredContent)));
    return [structuredContent, ...content.map((block) => block.text)];
  };
  const [result, text] = await read("both");
  assert.equal(text, JSON.stringify(result));
  assert.deepEqual(await read("structured"), [result]);
  assert.deepEqual(await read("json"), [undefined, text]);
  const [structure, markdown] = await read("markdown");
  assert.ok(structure === undefined && markdown.includes(NOTE["N.md"]));
});

test("only the text is cut, and the cut text cannot be saved over the note", async (t) => {
  const content = "A long line.\n".repeat(3000);
  const served = await connect(t, { "N.md": content });
  const result = await served.raw("vault_read", { path: "N.md" });
  const shown = JSON.parse(result.content[0].text);
  assert.ok(result.content[0].text.length <= 25_000);
  assert.deepEqual([result.structuredContent.content, shown.version, shown.truncated], [content, undefined, true]);
  assert.match(shown.truncationHint, /startLine/);
  const write = { path: "N.md", content: shown.content, ifMatch: served.version("N.md") };
  await served.refuses("input.invalid", "vault_write", write);
  await served.refuses("input.invalid", "vault_batch", { operations: [{ tool: "vault_write", arguments: write }] });
  assert.equal(served.text("N.md"), content);
});

test("a result too large for the wire is an error that says how to ask for less", async (t) => {
  const served = await connect(t, { "N.txt": '"'.repeat(4 * 2 ** 20) });
  assert.match((await served.refuses("call.result_too_large", "vault_read", { path: "N.txt" })).message, /startLine/);
});
