import { existsSync } from "node:fs";
import path from "node:path";
import { absolutePath, variable } from "@vault/command";
import type { ClientName } from "../clients/clients.ts";
import { appFolders } from "./app-folders.ts";

/** A file in which a client may list the servers of all its user's projects. */
export interface ClientFile {
  readonly client: ClientName;
  readonly file: string;
  /** A folder that shows that the client has run, even if the file is not there yet. */
  readonly folder: string;
}

const inFolder = (name: string) => (folder: string) => ({ file: path.join(folder, name), folder });

/** For each client, the places that it may read, the likeliest first. */
const PLACES: Readonly<Record<ClientName, () => Omit<ClientFile, "client">[]>> = {
  // An MSIX install reads its own copy of the file if there is one, and else the usual one.
  "claude-desktop": () =>
    appFolders("Claude", { msix: /(^|\.)Claude_/ })
      .reverse()
      .map(inFolder("claude_desktop_config.json")),
  "claude-code": () => {
    const moved = variable("CLAUDE_CONFIG_DIR");
    if (moved) return [inFolder(".claude.json")(absolutePath(moved))];
    return [{ file: absolutePath("~/.claude.json"), folder: absolutePath("~/.claude") }];
  },
  cursor: () => [inFolder("mcp.json")(absolutePath("~/.cursor"))],
  // The Snap of VS Code is not confined, and uses the usual folder.
  vscode: () =>
    [...appFolders("Code", { flatpak: "com.visualstudio.code" }), ...appFolders("Code - Insiders")].map(
      inFolder("User/mcp.json"),
    ),
  codex: () => [inFolder("config.toml")(absolutePath(variable("CODEX_HOME") ?? "~/.codex"))],
};

export const possibleFiles = (client: ClientName): ClientFile[] =>
  PLACES[client]().map((place) => ({ client, ...place }));

/** The file that the client reads here, or undefined if it has never run. */
export function installedFile(client: ClientName): ClientFile | undefined {
  const possible = possibleFiles(client);
  return possible.find(({ file }) => existsSync(file)) ?? possible.find(({ folder }) => existsSync(folder));
}

/** For a client that has never run, the file that it will read. */
export const fileFor = (client: ClientName): ClientFile =>
  installedFile(client) ?? (possibleFiles(client)[0] as ClientFile);
