import {
  addSettingFlags,
  adviseOnError,
  flagsOf,
  nonEmpty,
  SETTINGS_HELP,
  vaultFolder,
  vaultFolders,
  wholeNumber,
} from "@vault/command";
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { CLIENT_NAMES } from "./clients/clients.ts";

const HELP_EPILOGUE = `${SETTINGS_HELP}

Examples:
  vault-mcp setup
  vault-mcp setup ~/Notes --client claude-desktop --mode read-only --yes
  vault-mcp ~/Notes --mode read-only --hide Private
  vault-mcp ~/Notes --show Work --writable Work/Inbox
  vault-mcp call search_text '{"query":"tide"}' --vault ~/Notes

Exit codes: 0 done, 1 failed, 2 wrong usage.`;

/** The command line. Each command's code is loaded only when it runs, since a client waits for the handshake. */
export function createProgram(): Command {
  const program = new Command("vault-mcp")
    .description("Search, read and edit an Obsidian vault over MCP. With no command, serves over stdio.")
    .version(manifest.version)
    .exitOverride()
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", HELP_EPILOGUE)
    .addArgument(vaultFolders())
    .action(async (directories) => (await import("./commands/serve.ts")).serve(flagsOf(program, directories)));
  addSettingFlags(program);
  addSetupCommand(program.command("setup").description("connect your MCP clients to a vault, or disconnect them"));
  addToolCommands(program);
  addVaultsCommand(program.command("vaults").description("edit the list of vaults in ~/.obsidian-mcp/config.json"));
  addHistoryCommand(program.command("history").description("list, undo and prune changes"));
  addProposalsCommand(program.command("proposals").description("review the changes that propose mode has staged"));
  adviseOnError(program);
  return program;
}

function addSetupCommand(setup: Command): void {
  const client = new Option("--client <name>", "a client; all that are installed by default (repeats)").choices(
    CLIENT_NAMES,
  );
  const checkName = client.parseArg as (name: string, earlier: unknown) => string;
  setup
    .addArgument(vaultFolders())
    .addOption(client.argParser((name, earlier: string[] = []) => [...earlier, checkName(name, undefined)]))
    .option("-y, --yes", "ask nothing, and take the defaults")
    .option("--remove", "take the entry out again")
    .action(async (directories, options) =>
      (await import("./commands/setup.ts")).setup(options, flagsOf(setup, directories)),
    );
}

function addToolCommands(program: Command): void {
  program
    .command("call")
    .summary("run one tool and print its result")
    .description("Run one tool and print its result. The vault comes from --vault, the environment or the config file.")
    .argument("<tool>", "a tool's name; `call obsidian_help` lists them")
    .argument("[json]", "its arguments as a JSON object, or - to read them from stdin")
    .action(async (tool, json) => (await import("./commands/call.ts")).call(tool, json, flagsOf(program)));
  program
    .command("doctor")
    .description("show the settings in force, what works here, and the vault's health")
    .addArgument(vaultFolder())
    .action(async (directory) => (await import("./commands/doctor.ts")).doctor(flagsOf(program, directory)));
  program
    .command("index")
    .description("build the cache now, so that the first answer after a start comes at once")
    .addArgument(vaultFolders())
    .action(async (directories) => (await import("./commands/index-vaults.ts")).index(flagsOf(program, directories)));
  program
    .command("config")
    .description("print an entry for an MCP client, with the settings given")
    .addArgument(vaultFolder())
    .addOption(new Option("--client <name>", "the client (required)").choices(CLIENT_NAMES))
    .action(async (directory, { client }) =>
      (await import("./commands/config.ts")).config(client, flagsOf(program, directory)),
    );
}

function addVaultsCommand(vaults: Command): void {
  const load = () => import("./commands/vaults.ts");
  vaults.configureHelp({ showGlobalOptions: false });
  vaults
    .command("list")
    .description("show the vaults and the default one")
    .action(async () => (await load()).listVaults());
  vaults
    .command("add")
    .description("add a vault; given only a folder, it is named after it")
    .argument("<name>", "the name that tools know it by", nonEmpty)
    .addArgument(vaultFolder())
    .action(async (name, directory) => (await load()).addVault(name, directory));
  vaults
    .command("remove <name>")
    .description("take a vault off the list, leaving its folder alone")
    .action(async (name) => (await load()).removeVault(name));
  vaults
    .command("default <name>")
    .description("choose the vault for calls that name none")
    .action(async (name) => (await load()).setDefaultVault(name));
}

/** Makes subcommands that take a vault's folder or name. */
const vaultSubcommands = (parent: Command) => (usage: string, description: string) =>
  parent
    .command(usage)
    .description(description)
    .addArgument(vaultFolder())
    .option("--name <vault>", "which vault, of several");

function addHistoryCommand(history: Command): void {
  const load = () => import("./commands/history.ts");
  const subcommand = vaultSubcommands(history);
  subcommand("list", "show changes, newest first")
    .option("--path <path>", "only changes of this file")
    .option("--id <id>", "show one change's diff")
    .option("--limit <n>", "how many to show", wholeNumber)
    .action(async (directory, options) => (await load()).listHistory(options, flagsOf(history, directory)));
  subcommand("restore <id>", "undo the change with this id from `history list`, as a new change")
    .option("--path <path>", "restore only this file")
    .option("--overwrite", "also restore files that were edited since")
    .option("--dry-run", "print the diff and change nothing")
    .action(async (id, directory, options) => (await load()).restoreHistory(id, options, flagsOf(history, directory)));
  subcommand("prune", "drop old changes for good")
    .option("--days <n>", "keep only this many days; 30 by default", wholeNumber)
    .option("--mib <n>", "keep only this many MiB; 512 by default", wholeNumber)
    .option("--snapshots", "prune snapshots too")
    .action(async (directory, options) => (await load()).pruneHistory(options, flagsOf(history, directory)));
}

function addProposalsCommand(proposals: Command): void {
  const load = () => import("./commands/proposals.ts");
  const subcommand = vaultSubcommands(proposals);
  const paths = () =>
    new Option("--path <path>", "only this file or folder, and what goes with it (repeats)").argParser(
      (path, earlier: string[] = []) => [...earlier, nonEmpty(path)],
    );
  subcommand("list", "show proposals, newest first")
    .option("--open", "only those that wait for a decision")
    .option("--limit <n>", "how many to show; 20 by default", wholeNumber)
    .action(async (directory, options) => (await load()).listProposals(options, flagsOf(proposals, directory)));
  subcommand("show <id>", "show what a proposal does to each file").action(async (id, directory, options) =>
    (await load()).showProposal(id, options, flagsOf(proposals, directory)),
  );
  subcommand("apply <id>", "make the change, which history can undo")
    .addOption(paths())
    .action(async (id, directory, options) => (await load()).applyProposal(id, options, flagsOf(proposals, directory)));
  subcommand("discard <id>", "turn a proposal down")
    .addOption(paths())
    .option("--reason <text>", "kept in the proposal's folder")
    .action(async (id, directory, options) =>
      (await load()).discardProposal(id, options, flagsOf(proposals, directory)),
    );
}
