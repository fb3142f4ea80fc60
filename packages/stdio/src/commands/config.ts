import { type Flags, paint, pathWarnings, print, readSettings, requireVault, usageError, warn } from "@vault/command";
import { CLIENT_NAMES, CLIENTS, type ClientName, ENTRY_NAME, entryFor, tomlFields } from "../clients/clients.ts";
import { launchFor } from "../clients/launch.ts";

export function config(name: ClientName | undefined, flags: Flags): void {
  if (!name) throw usageError(`Name the client with --client. Choose from: ${CLIENT_NAMES.join(", ")}.`);
  const settings = readSettings(flags);
  requireVault(settings);
  for (const warning of pathWarnings(settings)) warn(warning);
  const { pasteInto, format, section } = CLIENTS[name];
  const entry = entryFor(CLIENTS[name], launchFor(settings, flags));
  if (process.stderr.isTTY) process.stderr.write(paint("dim", `Add this to ${pasteInto}:\n`, process.stderr));
  if (format === "toml") print([`[${section}.${ENTRY_NAME}]`, ...tomlFields(entry)].join("\n"));
  else print(JSON.stringify({ [section]: { [ENTRY_NAME]: entry } }, null, 2));
}
