import { MODES, type Mode, TOOL_CHOICES } from "@vault/mcp";
import { type Command, Help, type Option } from "commander";

const SETS_AND_GROUPS = TOOL_CHOICES.filter((name) => !name.includes("_"));

export const MODE_MEANINGS: Readonly<Record<Mode, string>> = {
  "read-only": "no tool changes a vault",
  propose: "changes are staged outside the vault, for a person to apply",
  full: "tools change the vault, and history can undo them",
};

/** For the end of a command's help. It closes with the list of variables, to which the command may add its own. */
export const SETTINGS_HELP = `
Modes:
${MODES.map((mode) => `  ${mode.padEnd(12)}${MODE_MEANINGS[mode]}`).join("\n")}

Sets and groups for --tools:
  ${new Help().boxWrap(SETS_AND_GROUPS.join(", "), 76).replaceAll("\n", "\n  ")}

Environment, which flags override:
  OBSIDIAN_VAULT_ROOT, VAULT_ROOT, MASTERVAULT_ROOT   the vault's folder
  OBSIDIAN_VAULTS                                     JSON that maps names to folders
  OBSIDIAN_MCP_MODE, OBSIDIAN_MCP_TOOLS               as --mode and --tools
  OBSIDIAN_MCP_STATE_DIR, PROPOSALS_ROOT              as --state-dir and --proposals
  LOG_LEVEL                                           debug, info, warn, error or silent`;

/** Follows each complaint of the parser with the choices or the usage, for a command and all below it. */
export function adviseOnError(command: Command, inherited: readonly Option[] = [], name = command.name()): void {
  const options = [...command.options, ...inherited];
  const chooseFrom = (names: readonly unknown[]) => `Choose from: ${names.join(", ")}.`;
  const usage = () => `Usage: ${command.createHelp().commandUsage(command)}`;
  const advice = {
    "unknown option": () => chooseFrom([...options.map((option) => option.long), "--help"]),
    "unknown command": () => chooseFrom(command.commands.map((subcommand) => subcommand.name())),
    "missing required argument": usage,
    "too many arguments": () => `${usage()}\nQuote JSON and paths with spaces. A vault can also be given with --vault.`,
  };
  command.configureOutput({
    outputError(text, write) {
      write(text.replace(/^error:/, `${name}:`));
      for (const [problem, advise] of Object.entries(advice)) if (text.includes(problem)) write(`${advise()}\n`);
    },
  });
  for (const subcommand of command.commands) adviseOnError(subcommand, options, name);
}
