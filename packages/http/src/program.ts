import { addSettingFlags, adviseOnError, flagsOf, SETTINGS_HELP, vaultFolders } from "@vault/command";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { HTTP_OPTIONS } from "./flags.ts";

const HELP_EPILOGUE = `${SETTINGS_HELP}
  VAULT_MCP_TOKEN                                     a bearer token that clients may present

Examples:
  VAULT_MCP_TOKEN=$(cat token) vault-mcp-http ~/Notes --port 8080

Exit codes: 0 done, 1 failed, 2 wrong usage.`;

/** The command line. Each command's code is loaded only when it runs. */
export function createProgram(): Command {
  const program = new Command("vault-mcp-http")
    .description("Serve an Obsidian vault to remote MCP clients. With no command, serves Streamable HTTP at /mcp.")
    .version(manifest.version)
    .exitOverride()
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", HELP_EPILOGUE)
    .addArgument(vaultFolders())
    .action(async (directories) => (await import("./serve.ts")).serve(flagsOf(program, directories)));
  for (const option of HTTP_OPTIONS) program.addOption(option.helpGroup("Network:"));
  addSettingFlags(program);
  adviseOnError(program);
  return program;
}
