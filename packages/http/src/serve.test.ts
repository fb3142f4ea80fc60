import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, home, TOKEN } from "./testing/command.ts";

test("a client with the token reads a note, and one without it is refused", async (t) => {
  const server = await home({ "vault/A.md": "tide" }).serve(t, ["vault"], { VAULT_MCP_TOKEN: TOKEN });
  const client = await connect(t, server.url);
  const { structuredContent } = await client.callTool({ name: "vault_read", arguments: { path: "A.md" } });
  assert.equal(structuredContent.content, "tide");
  await assert.rejects(connect(t, server.url, "another"), { code: 401 });
  assert.equal(await server.stop(), 0);
});
