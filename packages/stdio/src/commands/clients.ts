export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
}

interface Client {
  /** Where the entry goes. */
  readonly file: string;
  entry(launch: Launch): string;
}

const json = (value: object): string => JSON.stringify(value, null, 2);
const mcpServers = (launch: Launch): string => json({ mcpServers: { vault: launch } });

/** A JSON string is a TOML string, but for the one control character that JSON leaves bare. */
const tomlString = (text: string): string => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

export const CLIENTS = {
  "claude-desktop": { file: "claude_desktop_config.json (Settings, Developer, Edit Config)", entry: mcpServers },
  "claude-code": { file: ".mcp.json in your project", entry: mcpServers },
  cursor: { file: "~/.cursor/mcp.json", entry: mcpServers },
  vscode: {
    file: ".vscode/mcp.json in your workspace",
    entry: (launch) => json({ servers: { vault: { type: "stdio", ...launch } } }),
  },
  codex: {
    file: "~/.codex/config.toml",
    entry: ({ command, args }) =>
      `[mcp_servers.vault]\ncommand = ${tomlString(command)}\nargs = [${args.map(tomlString).join(", ")}]`,
  },
} satisfies Record<string, Client>;

export type ClientName = keyof typeof CLIENTS;
