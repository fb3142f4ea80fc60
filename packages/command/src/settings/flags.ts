import { MODES, type Mode, OUTPUT_FORMS, type OutputForm } from "@vault/mcp";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";

/** The settings on a command line, as they were given. */
export interface Flags {
  /** The `DIR` arguments. */
  readonly directories: readonly string[];
  readonly vault?: readonly string[];
  readonly discover?: string;
  readonly mode?: Mode;
  readonly tools?: readonly string[];
  readonly output?: OutputForm | "auto";
  readonly maxChars?: number;
  readonly ifMatch?: "always" | "overwrite";
  readonly hide?: readonly string[];
  readonly lock?: readonly string[];
  readonly show?: readonly string[];
  readonly writable?: readonly string[];
  readonly permanentDelete: boolean;
  readonly proposals?: string;
  readonly stateDir?: string;
  readonly history: boolean;
  readonly freshness?: "auto" | "sweep";
  readonly skipEvicted?: boolean;
  readonly locale?: string;
  readonly scripts: boolean;
  readonly logDir?: string;
  readonly embeddings?: string;
  readonly embeddingsModel?: string;
  readonly cacheDir?: string;
  readonly cache: boolean;
  /** No flag sets it: it is the file that was started. */
  readonly workerFile?: URL;
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

/** An empty value is most often a variable that was not set, and must not come to mean the working folder. */
export function nonEmpty(text: string): string {
  if (text === "") throw new InvalidArgumentError("It is empty.");
  return text;
}

/** Only its form is checked here, since the list of languages is loaded on first use. */
function languageCode(text: string): string {
  if (/^[a-z]{2,3}(?:[-_.@][\w.@-]+)?$/i.test(text)) return text;
  throw new InvalidArgumentError("Give a language's code, such as de or pt-BR.");
}

const repeatable = (flags: string, description: string) =>
  new Option(flags, `${description} (repeats)`).argParser((text, earlier: string[] = []) => [
    ...earlier,
    nonEmpty(text),
  ]);

const folder = (flag: string, description: string) => new Option(`${flag} <dir>`, description).argParser(nonEmpty);

/** The options behind {@link Flags}, under their headings in the help. */
const FLAG_GROUPS: Readonly<Record<string, readonly Option[]>> = {
  "Vaults:": [
    repeatable("--vault <[name=]dir>", "a vault to serve; the first is the default"),
    folder("--discover", "serve every vault found below a folder"),
    repeatable("--hide <path>", "a file or folder that no tool can see"),
    repeatable("--lock <path>", "a file or folder that no tool can change"),
    repeatable("--show <path>", "hide all but this file or folder; --hide wins"),
    repeatable("--writable <path>", "lock all but this file or folder; --lock wins"),
    new Option("--freshness <how>", "sweep checks every file on each query, in place of watching").choices([
      "auto",
      "sweep",
    ]),
    new Option("--skip-evicted", "never open cloud files that are not downloaded (default on macOS)"),
    new Option("--no-skip-evicted", "open them like any other file"),
    new Option("--locale <code>", "the language of dates in note names and templates, such as de").argParser(
      languageCode,
    ),
    new Option("--no-scripts", "run no Templater command; they stay as they are"),
  ],
  "Tools and results:": [
    new Option("--mode <mode>", "what tools may do; full by default").choices(MODES),
    repeatable("--tools <a,b>", "the sets and groups below, or tool names; standard by default"),
    new Option("--output <form>", "the form of results; auto by default, which suits it to the client").choices([
      "auto",
      ...OUTPUT_FORMS,
    ]),
    new Option("--max-chars <n>", "the longest text of a result; 25000 by default, or what the client takes").argParser(
      wholeNumber,
    ),
  ],
  "Changes:": [
    new Option("--if-match <when>", "with overwrite, appends and patches need no version; always by default").choices([
      "always",
      "overwrite",
    ]),
    new Option("--no-permanent-delete", "allow deleting only to the trash"),
    folder("--proposals", "where proposals are staged; makes propose the default mode"),
    folder("--state-dir", "where history and the journal are kept"),
    new Option("--no-history", "keep no history: no undo, and no recovery after a crash"),
  ],
  "Cache:": [
    folder("--cache-dir", "where the index of each vault is kept for the next start"),
    new Option("--no-cache", "keep no index on disk; the default in propose mode, unless a folder is given"),
  ],
  "Search by meaning:": [
    new Option("--embeddings <url>", "an OpenAI-compatible endpoint, to which questions and notes are sent").argParser(
      nonEmpty,
    ),
    new Option("--embeddings-model <name>", "its model; a key is read from OBSIDIAN_MCP_EMBEDDINGS_KEY").argParser(
      nonEmpty,
    ),
  ],
  "Logs:": [folder("--log-dir", "also log to a file a day in this folder, and keep seven")],
};

export function addSettingFlags(program: Command): void {
  for (const [heading, options] of Object.entries(FLAG_GROUPS)) {
    for (const option of options) program.addOption(option.helpGroup(heading));
  }
}

export const vaultFolder = () => new Argument("[dir]", "the vault's folder").argParser(nonEmpty);

export const vaultFolders = () =>
  new Argument("[dir...]", "the vault's folder, or several").argParser((text, earlier: string[] = []) => [
    ...earlier,
    nonEmpty(text),
  ]);

export const flagsOf = (command: Command, given: string | readonly string[] = []): Flags => ({
  ...command.optsWithGlobals<Flags>(),
  directories: [given].flat(),
});
