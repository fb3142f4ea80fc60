import assert from "node:assert/strict";
import { test } from "node:test";
import { createMemoryStore, createVault } from "@vault/core";
import * as fc from "fast-check";
import { createVaultServer } from "../index.ts";
import { answerPlainCall } from "./answer-plain-call.ts";

const NEWER = "2026-07-28";

const envelope = (revision, name = "test") => ({
  "io.modelcontextprotocol/protocolVersion": revision,
  "io.modelcontextprotocol/clientInfo": { name, version: "1" },
  "io.modelcontextprotocol/clientCapabilities": {},
});

const OLDER_CALL = {
  id: 1,
  name: "vault_read",
  args: { path: "a.md" },
  Accept: "application/json, text/event-stream",
  "Content-Type": "application/json",
  "MCP-Protocol-Version": "2025-06-18",
};
const NEWER_CALL = {
  ...OLDER_CALL,
  meta: envelope(NEWER),
  "MCP-Protocol-Version": NEWER,
  "Mcp-Method": "tools/call",
  "Mcp-Name": "vault_read",
};

const DEPARTURES = Object.entries({
  id: ["a", 1.5, null, undefined],
  name: ["none", "", 3],
  args: [undefined, null, '{"path":"a.md"}', { path: "none.md" }],
  meta: [
    undefined,
    [],
    { own: 1 },
    { progressToken: 1 },
    envelope("2030-01-01"),
    envelope(NEWER, "claude-code"),
    envelope(NEWER, 3),
  ],
  Accept: ["application/json", undefined],
  "Content-Type": ["text/plain"],
  "MCP-Protocol-Version": [undefined, "2020-01-01", "2030-01-01", "2025-03-26", NEWER],
  "Mcp-Method": [undefined, "tools/list"],
  "Mcp-Name": [undefined, "none"],
  "User-Agent": ["claude-code/2"],
}).flatMap(([key, values]) => values.map((value) => ({ [key]: value })));

function build({ id, name, args, meta, ...given }) {
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id,
    method: "tools/call",
    params: { name, arguments: args, _meta: meta },
  });
  const headers = Object.entries(given).filter(([, value]) => value !== undefined);
  return {
    request: new Request("http://localhost/mcp", { method: "POST", headers, body }),
    parsedBody: JSON.parse(body),
  };
}

/** The status and the last message, whether it came as JSON or as an event. */
async function outcomeOf(response) {
  const last = (await response.text()).trim().split("data: ").at(-1);
  return [response.status, last && JSON.parse(last)];
}

test("the usual call of either era is answered without the SDK's server", async () => {
  for (const call of [OLDER_CALL, NEWER_CALL]) {
    const { request, parsedBody } = build(call);
    const response = await answerPlainCall({ callTool: async () => ({ content: [] }) }, request, parsedBody, undefined);
    assert.deepEqual((await response.json()).result.content, []);
  }
});

test("a parsed call gets the answer or refusal that the SDK gives, however it departs from the usual", async () => {
  const vault = createVault(createMemoryStore({ "a.md": "text" }));
  const server = createVaultServer({ vault, mode: "read-only", output: "auto" });
  const departures = fc.array(fc.constantFrom(...DEPARTURES), { maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(OLDER_CALL, NEWER_CALL), departures, async (usual, changes) => {
      const call = Object.assign({}, usual, ...changes);
      const { request, parsedBody } = build(call);
      assert.deepEqual(
        await outcomeOf(await server.handleRequest(request, { parsedBody })),
        await outcomeOf(await server.handleRequest(build(call).request)),
      );
    }),
    { seed: 1, numRuns: 600 },
  );
});
