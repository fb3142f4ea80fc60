import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { openVault } from "@vault/core/node";
import { createVaultServer, defineTool } from "@vault/mcp";
import * as v from "valibot";

const directory = process.argv[2] ?? "examples/vault";

// This vault has no method that writes, and for it the inbox does not exist.
const vault = await openVault(directory, { hide: ["Inbox"] });

const wordCount = defineTool({
  name: "word_count",
  description: "Count the words in a note.",
  input: { path: v.string() },
  output: { words: v.number() },
  async run(vault, { path }, call) {
    const { content } = await vault.read({ path }, call);
    return { words: content.split(/\s+/).filter(Boolean).length };
  },
});

const server = createVaultServer({
  vault,
  mode: "read-only",
  tools: ["vault_list", "vault_read", "search_text"],
  extraTools: [wordCount],
});
await server.connect(new StdioServerTransport());
