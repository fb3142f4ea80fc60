import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import {
  applyEdits,
  findNodeAtLocation,
  modify,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { CommandError, messageOf } from "../command-error.ts";
import { replaceFile } from "../replace-file.ts";
import { absolutePath } from "./locations.ts";

export const CONFIG_FILE = absolutePath("~/.obsidian-mcp/config.json");

export interface Config {
  /** Absolute paths, by name. */
  readonly vaults: ReadonlyMap<string, string>;
  readonly defaultVault: string | undefined;
}

/** A key's path and its new value. Undefined removes the key. */
export type ConfigEdit = readonly [readonly string[], string | object | undefined];

function parseJson(text: string): { root: Node | undefined; error: ParseError | undefined } {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return { root, error: errors[0] };
}

/** Undefined unless the node is an object of paths. */
function pathsIn(node: Node | undefined): Map<string, string> | undefined {
  if (node?.type !== "object") return undefined;
  const pairs = (node.children ?? []).map(({ children }) => [children?.[0]?.value, children?.[1]?.value] as const);
  return pairs.every((pair) => pair.every((text) => typeof text === "string" && text !== ""))
    ? new Map(pairs)
    : undefined;
}

/** Undefined unless the text is a JSON object that maps names to paths. */
export function parseVaultPaths(json: string): Map<string, string> | undefined {
  const { root, error } = parseJson(json);
  return error ? undefined : pathsIn(root);
}

function readConfigText(): string {
  if (!existsSync(CONFIG_FILE)) return "{}\n";
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(CONFIG_FILE));
  } catch (error) {
    throw new CommandError(`${CONFIG_FILE} cannot be read as UTF-8 text: ${messageOf(error)}`);
  }
}

export function readConfig(): Config {
  const text = readConfigText();
  const { root, error } = parseJson(text);
  if (error) {
    const line = text.slice(0, error.offset).split("\n").length;
    throw new CommandError(`${CONFIG_FILE} is not valid JSON: ${printParseErrorCode(error.error)} in line ${line}.`);
  }
  const listed = root && findNodeAtLocation(root, ["vaults"]);
  const paths = listed ? pathsIn(listed) : new Map<string, string>();
  const defaultVault: unknown = (root && findNodeAtLocation(root, ["defaultVault"])?.value) || undefined;
  if ((root && root.type !== "object") || !paths || (defaultVault !== undefined && typeof defaultVault !== "string")) {
    throw new CommandError(`${CONFIG_FILE} must have the form {"vaults": {"NAME": "FOLDER"}, "defaultVault": "NAME"}.`);
  }
  const folder = path.dirname(CONFIG_FILE);
  return { vaults: new Map([...paths].map(([name, given]) => [name, absolutePath(given, folder)])), defaultVault };
}

/** Changes only the named keys, because other MCP servers for Obsidian keep their settings in the same file. */
export function editConfig(edits: readonly ConfigEdit[]): void {
  let text = readConfigText();
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  for (const [keys, value] of edits) text = applyEdits(text, modify(text, [...keys], value, { formattingOptions }));
  replaceFile(CONFIG_FILE, text);
}
