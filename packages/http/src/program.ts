import { addSettingFlags, adviseOnError, flagsOf, SETTINGS_HELP, vaultFolders } from "@vault/command";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAccessCommands } from "./access-commands.ts";
import { addHttpFlags } from "./flags.ts";

const HELP_EPILOGUE = `${SETTINGS_HELP}
  VAULT_MCP_TOKEN                                     a bearer token that clients may present
  VAULT_MCP_LINK_KEYS                                 keys for download links; a new one at each start by default

Examples:
  vault-mcp-http passphrase && vault-mcp-http ~/Notes --port 8080 --public-url https://notes.example
  VAULT_MCP_TOKEN=$(cat token) vault-mcp-http ~/Notes --port 8080
  vault-mcp-http ~/Notes --port 8080 --public-url https://notes.example --issuer https://id.example
  vault-mcp-http review ~/Notes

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
  addHttpFlags(program);
  addSettingFlags(program);
  program
    .command("review")
    .description("serve only the review page, on this machine, and print a link that opens it once")
    .addArgument(vaultFolders())
    .action(async (directories) => (await import("./review/index.ts")).serveReview(flagsOf(program, directories)));
  addAccessCommands(program);
  adviseOnError(program);
  return program;
}
