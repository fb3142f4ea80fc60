import {
  CommandError,
  EXIT,
  type Flags,
  MODE_MEANINGS,
  messageOf,
  paint,
  print,
  printable,
  printDiff,
  printFailure,
  readSettings,
  requireVault,
  type Settings,
  usageError,
  warn,
} from "@vault/command";
import { structuredPatch } from "diff";
import { CLIENT_NAMES, CLIENTS, type ClientName } from "../clients/clients.ts";
import { type Launch, launchFor, ownScript } from "../clients/launch.ts";
import { openServer } from "../open-server.ts";
import { chooseClients, chooseMode, chooseVaults } from "../setup/choices.ts";
import { type ClientFile, possibleFiles } from "../setup/client-files.ts";
import { applyEntryChange, type EntryChange, planEntryChange, readStoredLaunch } from "../setup/entry-change.ts";
import { shakeHands } from "../setup/handshake.ts";
import { Questions } from "../setup/questions.ts";
import { buildCaches } from "./index-vaults.ts";

interface SetupOptions {
  readonly client?: readonly ClientName[];
  readonly yes?: boolean;
  readonly remove?: boolean;
}

/** Whether the changes that were shown may be made. */
type Consent = () => Promise<boolean>;

export async function setup({ client: named = [], yes, remove }: SetupOptions, flags: Flags): Promise<void> {
  const questions = !yes && process.stdin.isTTY && process.stdout.isTTY ? new Questions() : undefined;
  const consent: Consent = async () => {
    if (yes) return true;
    if (questions) return questions.confirm("\nGo ahead?").finally(() => questions.close());
    throw usageError("Nothing was changed, since there is no terminal to ask on. Add --yes to go ahead.");
  };
  try {
    await (remove ? disconnect(named, consent) : connect(named, flags, questions, consent));
  } finally {
    questions?.close();
  }
}

async function connect(named: readonly ClientName[], given: Flags, questions: Questions | undefined, consent: Consent) {
  const withVaults = { ...given, vault: await chooseVaults(given, questions) };
  const targets = await chooseClients(named, questions);
  const flags = { ...withVaults, mode: await chooseMode(withVaults, questions) };
  const settings = readSettings(flags);
  await checkSettings(settings);
  const connected = await changeFiles(targets, launchFor(settings, flags), consent);
  if (connected.length > 0) await prepareCache(settings);
  await tryEntries(connected);
}

/** The server works without its cache, so a failure here only gets a warning. */
async function prepareCache(settings: Settings): Promise<void> {
  if (settings.cacheDirectory === undefined) return;
  print("");
  await buildCaches(settings).catch((error) =>
    warn(`No index was built, so first answers will be slower. ${messageOf(error)}`),
  );
}

async function disconnect(named: readonly ClientName[], consent: Consent): Promise<void> {
  const targets = (named.length > 0 ? [...new Set(named)] : CLIENT_NAMES).flatMap(possibleFiles);
  await changeFiles(targets, undefined, consent);
}

/** Opens the server once, so that settings which it refuses never reach a client's file. */
async function checkSettings(settings: Settings): Promise<void> {
  requireVault(settings);
  // Read-only, because nothing may be written before the person has agreed.
  await (await openServer({ ...settings, mode: "read-only", logDirectory: undefined })).close();
  print("");
  for (const { name, directory } of settings.vaults) print(printable(`Vault: ${name}, at ${directory}`));
  print(`Mode: ${settings.mode} (${MODE_MEANINGS[settings.mode]})`);
  if (/[\\/]_npx[\\/]/.test(ownScript()))
    warn("This copy of vault-mcp is in the cache of npx, which npm may empty. Install it, and run setup again.");
}

/** Shows each change, asks once, and writes. Gives the files that now are as they should be. */
async function changeFiles(
  targets: readonly ClientFile[],
  launch: Launch | undefined,
  consent: Consent,
): Promise<ClientFile[]> {
  const pending = new Set<ClientFile>();
  const readable = await forEachFile(targets, (target) => {
    const change = planEntryChange(target, launch);
    if (change.before !== change.after) pending.add(target);
    if (launch || pending.has(target)) showChange(target, change);
  });
  if (pending.size === 0) {
    if (!launch && readable.length === targets.length) print("No client has an entry of vault-mcp to remove.");
    return readable;
  }
  if (!(await consent())) throw new CommandError("Stopped. Nothing was changed.");
  print("");
  return forEachFile(readable, (target) => {
    if (!pending.has(target)) return;
    // Planned anew: a running client may have rewritten its file while the question was open.
    const backup = applyEntryChange(target, planEntryChange(target, launch));
    print(printable(`${launch ? "Wrote the entry to" : "Took the entry out of"} ${target.file}`));
    if (backup) print(paint("dim", printable(`  The file as it was: ${backup}`)));
  });
}

function showChange({ client, file }: ClientFile, { before, after, warnings }: EntryChange): void {
  print(
    `\n${paint("bold", CLIENTS[client].title)}: ${printable(file)}${before === after ? " already has this entry" : ""}`,
  );
  // No lines of context, since those of other entries may hold keys.
  for (const { lines } of structuredPatch("", "", before, after, "", "", { context: 0 }).hunks)
    printDiff(`${lines.filter((line) => !line.startsWith("\\")).join("\n")}\n`);
  for (const warning of warnings) warn(warning);
}

async function tryEntries(targets: readonly ClientFile[]): Promise<void> {
  if (targets.length > 0) print("");
  await forEachFile(targets, async (target) => {
    const tools = await shakeHands(readStoredLaunch(target));
    const { title } = CLIENTS[target.client];
    print(
      `${paint("green", "Handshake done:")} the server offers ${tools} tools. Quit ${title} and start it again to use them.`,
    );
  });
}

/** One client's failure is reported and fails the command, but does not hold up the others. Gives those that succeeded. */
async function forEachFile(
  targets: readonly ClientFile[],
  step: (target: ClientFile) => unknown,
): Promise<ClientFile[]> {
  const succeeded: ClientFile[] = [];
  for (const target of targets) {
    try {
      await step(target);
      succeeded.push(target);
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      printFailure(`${CLIENTS[target.client].title}: ${error.message}`);
      process.exitCode = EXIT.failed;
    }
  }
  return succeeded;
}
