import { accessSync, constants, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { CommandError, messageOf, replaceFile } from "@vault/command";
import * as v from "valibot";
import { CLIENTS, type Client, ENTRY_NAME, type Entry, entryFor } from "../clients/clients.ts";
import { type Launch, ownScript } from "../clients/launch.ts";
import { liesInFlatpak } from "./app-folders.ts";
import type { ClientFile } from "./client-files.ts";
import type { FileFormat } from "./file-format.ts";
import { JSON_FORMAT } from "./json-format.ts";
import { TOML_FORMAT } from "./toml-format.ts";

/** What a client's file holds, and what it would hold. They are equal when there is nothing to do. */
export interface EntryChange {
  readonly before: string;
  readonly after: string;
  /** What a person should know before agreeing. */
  readonly warnings: readonly string[];
}

type Table = Record<string, unknown>;

const BOM = "\uFEFF";

/** The second name is for a file in which another server has the first. */
const ENTRY_NAMES = [ENTRY_NAME, "vault-mcp"];

/** A client in a Flatpak sees neither Node nor this program, and starts them outside its sandbox with this. */
const LEAVE_FLATPAK = ["flatpak-spawn", "--host"] as const;

const OUR_PROGRAM = /[\\/](vault-mcp(\.mjs|\.cmd)?|stdio[\\/]dist[\\/]main\.js)$/;

const STORED = v.object({
  command: v.string(),
  args: v.optional(v.array(v.string()), []),
  env: v.fallback(v.record(v.string(), v.string()), {}),
});

/** How an entry starts its server, seen from outside any sandbox. */
export type StoredLaunch = v.InferOutput<typeof STORED>;

/** Plans to make our entry start `launch` or, without one, to take it out. Other fields of the entry are kept. */
export function planEntryChange(target: ClientFile, launch: Launch | undefined): EntryChange {
  const client = CLIENTS[target.client];
  const { section } = client;
  const { whole, text, format, root, servers } = readClientFile(target);
  const ours = ENTRY_NAMES.filter((name) => ourLaunch(servers[name]));
  const warnings: string[] = [];
  let edited = text;
  let expected: Table;
  if (launch) {
    const name = ours[0] ?? ENTRY_NAMES.find((candidate) => !(candidate in servers));
    if (!name)
      throw new CommandError(
        `${target.file} has other servers named ${ENTRY_NAMES.join(" and ")}. Rename one of them.`,
      );
    const entry = wantedEntry(target, launch);
    const old = servers[name] as Table | undefined;
    if (!old) edited = format.add(text, section, name, entry);
    for (const [field, value] of Object.entries(entry))
      if (old && !isDeepStrictEqual(old[field], value)) edited = format.setField(edited, section, name, field, value);
    expected = { ...servers, [name]: { ...old, ...entry } };
    warnings.push(...lostFlags(ourLaunch(old), launch), ...unreadableSyntax(client, text));
  } else {
    for (const name of ours) edited = format.remove(edited, section, name);
    expected = Object.fromEntries(Object.entries(servers).filter(([name]) => !ours.includes(name)));
  }
  checkEdit(target, format, edited, { ...root, [section]: expected });
  return { before: whole, after: whole.startsWith(BOM) ? BOM + edited : edited, warnings };
}

/** Writes the change, after a copy of the file that no later run overwrites. Gives the copy's path, if there was a file. */
export function applyEntryChange({ file }: ClientFile, { before, after }: EntryChange): string | undefined {
  const backup = existsSync(file) ? `${file}.${new Date().toISOString().replace(/[-:.]/g, "")}.bak` : undefined;
  try {
    if (backup) {
      // Replacing a file by rename would succeed even where its owner has made it read-only.
      accessSync(file, constants.W_OK);
      writeFileSync(backup, before, { flag: "wx", mode: statSync(file).mode, flush: true });
    }
    replaceFile(file, after);
    return backup;
  } catch (error) {
    throw new CommandError(
      `${file} cannot be written: ${messageOf(error)}. To add the entry by hand, see vault-mcp config.`,
    );
  }
}

/** What our entry in the file starts now. */
export function readStoredLaunch(target: ClientFile): StoredLaunch {
  const { servers } = readClientFile(target);
  const launch = ENTRY_NAMES.map((name) => ourLaunch(servers[name])).find(Boolean);
  if (launch) return launch;
  throw new CommandError(
    `Another program has taken the entry out of ${target.file}. Quit the client, and run setup again.`,
  );
}

function readClientFile({ client, file }: ClientFile) {
  const { format: formatName, section } = CLIENTS[client];
  const format = formatName === "toml" ? TOML_FORMAT : JSON_FORMAT;
  const broken = (problem: string) =>
    new CommandError(`${file} ${problem}. It was left as it is: mend it, and run setup again.`);
  let whole: string;
  try {
    whole = existsSync(file)
      ? new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file))
      : "";
  } catch (error) {
    throw broken(`cannot be read as UTF-8 text (${messageOf(error)})`);
  }
  const text = whole.startsWith(BOM) ? whole.slice(1) : whole;
  let root: unknown;
  try {
    root = plainData(format.parse(text));
  } catch (error) {
    throw broken(`is not valid ${formatName === "toml" ? "TOML" : "JSON"}: ${messageOf(error)}`);
  }
  if (!isTable(root)) throw broken("must hold an object");
  const { [section]: servers = {} } = root;
  if (!isTable(servers)) throw broken(`must have an object of servers under "${section}"`);
  return { whole, text, format, root, servers };
}

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Without the parsers' own prototypes, so that values can be compared. */
const plainData = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Undefined unless the entry starts this program, from wherever it was installed. */
function ourLaunch(entry: unknown): StoredLaunch | undefined {
  const stored = v.safeParse(STORED, entry);
  if (!stored.success) return undefined;
  const words = [stored.output.command, ...stored.output.args];
  const [command = "", ...args] = words[0] === LEAVE_FLATPAK[0] ? words.slice(LEAVE_FLATPAK.length) : words;
  const script = args.find((arg) => !arg.startsWith("-")) ?? "";
  const isOurs = OUR_PROGRAM.test(`/${command}`) || OUR_PROGRAM.test(script) || script === ownScript();
  return isOurs ? { ...stored.output, command, args } : undefined;
}

function wantedEntry(target: ClientFile, { command, args }: Launch): Entry {
  const client = CLIENTS[target.client];
  const expanded = client.expandsVariables && [command, ...args].find((word) => /\$\{.+\}/.test(word));
  if (expanded)
    throw new CommandError(`${client.title} would take a part of "${expanded}" for a variable. Rename that folder.`);
  const [outside, flag] = LEAVE_FLATPAK;
  return entryFor(
    client,
    liesInFlatpak(target.file) ? { command: outside, args: [flag, command, ...args] } : { command, args },
  );
}

/** A second run that omits `--hide` or `--mode` would give the assistant more than it had, and a diff is easily skimmed. */
function lostFlags(old: StoredLaunch | undefined, { args }: Launch): string[] {
  const settingsIn = (words: readonly string[]) =>
    words.flatMap((word, index) => {
      const value = words[index + 1];
      return word.startsWith("--") ? [value === undefined || value.startsWith("--") ? word : `${word} ${value}`] : [];
    });
  const lost = settingsIn(old?.args ?? []).filter((setting) => !settingsIn(args).includes(setting));
  return lost.length > 0
    ? [`The entry will no longer have ${lost.join(", ")}. To keep a setting, give it to setup too.`]
    : [];
}

function unreadableSyntax({ title, format }: Client, text: string): string[] {
  if (format !== "json" || text.trim() === "" || v.is(v.pipe(v.string(), v.parseJson()), text)) return [];
  return [
    `${title} reads plain JSON only. Take the comments and trailing commas out of its file, or it will load no server.`,
  ];
}

/** The last guard of a file that is not ours: the edited text must say what was meant, and nothing else. */
function checkEdit({ client, file }: ClientFile, format: FileFormat, edited: string, expected: Table): void {
  try {
    if (isDeepStrictEqual({ [CLIENTS[client].section]: {}, ...(plainData(format.parse(edited)) as Table) }, expected))
      return;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  throw new CommandError(
    `${file} is laid out in a way that setup cannot edit safely. Edit it by hand; see vault-mcp config.`,
  );
}
