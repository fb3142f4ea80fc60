import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { callTool } from "../call-tool.ts";
import { copyVault, scratchFolder } from "../copy-vault.ts";
import { EXAMPLE_VAULT } from "../repository.ts";
import { SERVER_FILE, startServer } from "../start-server.ts";
import { readAndFindPdf, vaultWithPdf } from "./pdfs.ts";
import { installOutside, run } from "./run.ts";
import { searchAndEdit } from "./search-and-edit.ts";

/** Prints how a host starts the bundle, as the format's own library works it out from the manifest and a user's settings. */
const PRINT_LAUNCH = `
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
const options = { ...JSON.parse(process.argv[1]), systemDirs: {}, pathSeparator: "/" };
console.log(JSON.stringify(await getMcpConfigForManifest(options)));
`;

/** Validates and unpacks the bundle for Claude Desktop, and starts it as its manifest says. */
export async function checkMcpb(): Promise<void> {
  const project = installOutside("@anthropic-ai/mcpb@2");
  const mcpb = (...args: string[]) => run(project, join(project, "node_modules/.bin/mcpb"), ...args);
  const extensionPath = join(scratchFolder(), "Claude Extensions");
  mcpb("unpack", join(dirname(SERVER_FILE), "../bundle/vault-mcp.mcpb"), extensionPath);
  mcpb("validate", join(extensionPath, "manifest.json"));
  const manifest = JSON.parse(readFileSync(join(extensionPath, "manifest.json"), "utf8"));
  const start = (userConfig: object, overrides: Record<string, string> = {}) => {
    const options = JSON.stringify({ manifest, extensionPath, userConfig });
    const { command, args, env } = JSON.parse(
      run(project, process.execPath, "--input-type=module", "--eval", PRINT_LAUNCH, options),
    );
    return startServer(command, args, { ...env, ...overrides, HOME: scratchFolder() });
  };

  // With no mode given, a host passes the manifest's default, or else the placeholder as it stands there.
  for (const overrides of [{}, manifest.server.mcp_config.env]) {
    const vault = copyVault(EXAMPLE_VAULT);
    await searchAndEdit(await start({ vaults: [vault] }, overrides), vault);
  }
  await readAndFindPdf(await start({ vaults: [vaultWithPdf()], tools: "standard,pdf" }));

  const reader = await start({ vaults: [copyVault(EXAMPLE_VAULT), copyVault(EXAMPLE_VAULT)], mode: "read-only" });
  assert.ok((await reader.client.listTools()).tools.every(({ annotations }) => annotations?.readOnlyHint));
  assert.ok(
    (await callTool<{ files: string[] }>(reader, "vault_list", { vault: "vault-2" })).files.includes("Home.md"),
  );
  await reader.client.close();
}
