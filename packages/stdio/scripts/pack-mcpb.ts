import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import ownPackage from "../package.json" with { type: "json" };

/** The host fills this in. */
const placeholder = (name: string): string => `\${${name}}`;

const MANIFEST = {
  manifest_version: "0.3",
  name: "vault-mcp",
  display_name: "Vault MCP",
  version: ownPackage.version,
  description: "Search, read and edit an Obsidian vault, with no Obsidian running.",
  long_description: [
    "Search, read and edit an Obsidian vault, with no Obsidian running.",
    "This bundle makes no image previews, parses notes more slowly than the installed command, and cannot parse a very long or dense note.",
    "It has no settings to hide or lock folders. For those, and to apply proposals, install the vault-mcp command.",
  ].join(" "),
  author: { name: "The Vault MCP contributors" },
  license: ownPackage.license,
  keywords: ["obsidian", "notes", "markdown"],
  server: {
    type: "node",
    entry_point: "server/main.js",
    mcp_config: {
      command: "node",
      args: [`${placeholder("__dirname")}/server/main.js`, placeholder("user_config.vaults")],
      // As a variable and not a flag, because the command takes an empty or unfilled variable as not set.
      env: { OBSIDIAN_MCP_MODE: placeholder("user_config.mode"), OBSIDIAN_MCP_TOOLS: placeholder("user_config.tools") },
    },
  },
  tools_generated: true,
  compatibility: { platforms: ["darwin", "win32", "linux"], runtimes: { node: ownPackage.engines.node } },
  user_config: {
    vaults: {
      type: "directory",
      title: "Vaults",
      description: "The folder of each Obsidian vault that the assistant may use. The first is the default.",
      multiple: true,
      required: true,
    },
    // A manifest has no field for a list of choices.
    mode: {
      type: "string",
      title: "Mode",
      description:
        "full: the assistant edits notes, and its changes can be undone. propose: it stages changes for you to apply with the vault-mcp command. read-only: it changes nothing.",
      default: "full",
      required: false,
    },
    tools: {
      type: "string",
      title: "Tools",
      description: "Sets and groups of tools, with commas between. standard,pdf also reads and searches PDFs.",
      default: "standard",
      required: false,
    },
  },
};

/** Packs the built command for Claude Desktop. The native addons stay out: it does not load them on macOS. */
export function packMcpb(built: string, bundle: string): void {
  const json = (value: object) => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
  const server = readdirSync(built)
    .filter((name) => !name.endsWith(".map"))
    .map((name) => [`server/${name}`, readFileSync(path.join(built, name))]);
  const files = {
    "manifest.json": json(MANIFEST),
    "package.json": json({ private: true, type: "module" }),
    LICENSE: readFileSync("../../LICENSE"),
    ...Object.fromEntries(server),
  };
  mkdirSync(path.dirname(bundle), { recursive: true });
  // With a fixed date, the same source gives the same bytes.
  writeFileSync(bundle, zipSync(files, { mtime: new Date(2000, 0) }));
}
