import { existsSync, statSync } from "node:fs";
import path from "node:path";
import {
  absolutePath,
  CONFIG_FILE,
  CommandError,
  type Flags,
  MODE_MEANINGS,
  readSettings,
  readVaultSources,
  realPath,
  usageError,
  variable,
} from "@vault/command";
import { MODES, type Mode } from "@vault/mcp";
import { CLIENT_NAMES, CLIENTS, type ClientName } from "../clients/clients.ts";
import { type ClientFile, fileFor, installedFile } from "./client-files.ts";
import { readObsidianVaults } from "./obsidian-vaults.ts";
import type { Choice, Questions } from "./questions.ts";

// Each function settles what the command line left open. Without `questions` it takes the default, or fails.

/** The values for `--vault`. Vaults from flags or variables are taken as they are; the config file's are the default. */
export async function chooseVaults(flags: Flags, questions: Questions | undefined): Promise<Flags["vault"]> {
  const sources = readVaultSources(flags);
  if (flags.discover || sources.some(({ origins }) => !origins.includes(CONFIG_FILE))) return flags.vault;
  const configured = sources.map(({ name, directory }) => ({ value: `${name}=${directory}`, name, detail: directory }));
  const listed = readObsidianVaults().filter(
    ({ directory }) => !sources.some((source) => realPath(source.directory) === realPath(directory)),
  );
  const choices = [
    ...configured,
    ...listed.map(({ directory }) => ({ value: directory, name: path.basename(directory), detail: directory })),
  ];
  const open = listed.filter(({ isOpen }) => isOpen || listed.length === 1).map(({ directory }) => directory);
  const defaults = configured.length > 0 ? configured.map(({ value }) => value) : open.length === 1 ? open : [];
  if (questions) {
    const other = { hint: "a vault's folder", parse: typedFolder };
    return questions.choose({
      text: "Which vaults should the assistant work in?",
      choices,
      defaults,
      several: true,
      other,
    });
  }
  if (defaults.length > 0) return defaults;
  const found = listed.map(({ directory }) => directory).join(", ");
  throw usageError(
    `${found ? `Obsidian lists several vaults: ${found}` : "No vault was found in Obsidian's list"}. Name one: vault-mcp setup DIR`,
  );
}

/** A folder that is dragged into a terminal arrives in quotes, or with backslashes before its spaces. */
function typedFolder(answer: string): string | undefined {
  return [answer, answer.replace(/^(["'])(.*)\1$/, "$2"), answer.replace(/\\(.)/g, "$1")]
    .filter(Boolean)
    .map((spelling) => absolutePath(spelling))
    .find((folder) => existsSync(folder) && statSync(folder).isDirectory());
}

export async function chooseClients(
  named: readonly ClientName[],
  questions: Questions | undefined,
): Promise<ClientFile[]> {
  if (named.length > 0) return [...new Set(named)].map(fileFor);
  const installed = CLIENT_NAMES.filter(installedFile);
  if (!questions && installed.length === 0)
    throw new CommandError(`No MCP client was found. Name one with --client. Choose from: ${CLIENT_NAMES.join(", ")}.`);
  const choices = CLIENT_NAMES.map((client) => ({
    value: client,
    name: CLIENTS[client].title,
    detail: installedFile(client)?.file ?? "not found",
  }));
  const chosen = await questions?.choose({
    text: "Which clients should be connected?",
    choices,
    defaults: installed,
    several: true,
  });
  return (chosen ?? installed).map(fileFor);
}

/** The value for `--mode`, if one is needed. */
export async function chooseMode(flags: Flags, questions: Questions | undefined): Promise<Mode | undefined> {
  if (flags.mode || variable("OBSIDIAN_MCP_MODE") || !questions) return flags.mode;
  const choices: Choice<Mode>[] = MODES.map((mode) => ({ value: mode, name: mode, detail: MODE_MEANINGS[mode] }));
  const usual = readSettings(flags).mode;
  const [mode] = await questions.choose({ text: "What may the assistant do?", choices, defaults: [usual] });
  return mode === usual ? undefined : mode;
}
