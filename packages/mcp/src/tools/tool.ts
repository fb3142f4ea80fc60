import type { Call, LinkProvider, Operation, Proposals, Vault } from "@vault/core";
import type * as v from "valibot";
import type { NativeContent, ResourceContents } from "../protocol.ts";
import type { Mentions } from "./mentions.ts";

/** `read-only` offers no writer, `propose` stages changes outside the vault, and `full` applies them. */
export const MODES = ["read-only", "propose", "full"] as const;
export type Mode = (typeof MODES)[number];

export const STANDARD_GROUPS = [
  "notes",
  "search",
  "tags",
  "frontmatter",
  "links",
  "attachments",
  "vault",
  "batch",
  "backup",
  "daily",
  "templates",
  "tasks",
  "bases",
  "dataview",
] as const;
export const GROUPS = [...STANDARD_GROUPS, "git", "pdf", "protocol", "proposals"] as const;
export type Group = "always" | (typeof GROUPS)[number];

export type Topic = "read" | "search" | "references" | "tags" | "patch" | "write" | "files" | "paths" | "binary";

/** A call of a writer inside a batch or a proposal, which messages call a step. */
export interface WriterCall {
  readonly tool: string;
  readonly arguments: Record<string, unknown>;
}

/** What a handler knows besides its arguments. */
export interface ToolContext extends Call {
  readonly mode: Mode;
  /** The vault that this call is about. */
  readonly vaultName: string;
  readonly vaultNames: readonly string[];
  /** Only then does the vault's name go into URIs, link requests and manifests. */
  readonly severalVaults: boolean;
  readonly linkProvider: LinkProvider | undefined;
  readonly offered: readonly Tool[];
  readonly mentions: Mentions;
  /** For a tool that pages by size: `fits` tells whether this client would be shown a result uncut. */
  readonly resultBound: { readonly maxChars: number; fits(result: object): boolean };
  /** The writers that can be steps of a batch. In `propose` mode they are not offered themselves. */
  readonly batchWriters: readonly WriterTool[];
  /** Checks each call against those writers. An error names its place in the batch. */
  toOperations(calls: readonly WriterCall[]): Operation[];
}

export interface StagingContext extends ToolContext {
  readonly proposals: Proposals;
}

/** A result with native blocks, which go to the client in every output form and are never shortened. */
export class WithContent {
  readonly result: object;
  readonly content: readonly NativeContent[];

  constructor(result: object, content: readonly NativeContent[]) {
    this.result = result;
    this.content = content;
  }
}

export type Arguments<Input extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Input, undefined>>;

interface ToolBase<Input extends v.ObjectEntries> {
  readonly name: string;
  readonly group: Group;
  /** One of the 13 tools of `core`. */
  readonly core?: true;
  /** Sent with every listing, so it is short. A later sentence that names a tool that is not offered is left out. */
  readonly description: string;
  /** Paragraphs for the help and the reference. One that names a tool that is not offered is left out. */
  readonly help: readonly string[];
  /** The help topics that show this tool. */
  readonly topics?: readonly Topic[];
  /** Arguments that succeed on a fresh copy of the example vault. `"<version>"` stands for the version of `path`. */
  readonly examples: readonly Record<string, unknown>[];
  /** The entries of a strict object. The server adds `vault`, and for a writer `dryRun`. */
  readonly input: Input;
  /** The tool's own result fields. The server adds those of a receipt, a dry run and a cut result. */
  readonly output: v.ObjectEntries;
}

export interface ReaderTool<Input extends v.ObjectEntries = v.ObjectEntries> extends ToolBase<Input> {
  readonly needs: "reader";
  /** It reaches beyond the vault, as only a host's own tool may. */
  readonly openWorld?: boolean;
  run(vault: Vault, args: Arguments<Input>, context: ToolContext): Promise<object | WithContent>;
  /** Serves `resources/read` for the URIs that the tool gives out, for as long as the tool is offered. */
  readResource?(uri: string, vaultNamed: (name: string | undefined) => Vault): Promise<ResourceContents>;
}

/** A writer only describes its change, which the server then applies, previews, batches or stages. */
export interface WriterTool<Input extends v.ObjectEntries = v.ObjectEntries> extends ToolBase<Input> {
  readonly needs: "writer";
  readonly destructive: boolean;
  readonly idempotent: boolean;
  operation(args: Arguments<Input>, context: ToolContext): Operation;
}

/** A tool of `propose` mode. It reads the vault, and reads or writes the proposals folder. */
export interface StagingTool<Input extends v.ObjectEntries = v.ObjectEntries> extends ToolBase<Input> {
  readonly needs: "staging";
  /** It writes nothing, not even to the proposals folder. */
  readonly readOnly: boolean;
  readonly idempotent: boolean;
  run(vault: Vault, args: Arguments<Input>, context: StagingContext): Promise<object>;
}

export type Tool = ReaderTool | WriterTool | StagingTool;

export const defineReader = <Input extends v.ObjectEntries>(tool: Omit<ReaderTool<Input>, "needs">): ReaderTool => ({
  ...tool,
  needs: "reader",
});

export const defineWriter = <Input extends v.ObjectEntries>(tool: Omit<WriterTool<Input>, "needs">): WriterTool => ({
  ...tool,
  needs: "writer",
});

export const defineStaging = <Input extends v.ObjectEntries>(tool: Omit<StagingTool<Input>, "needs">): StagingTool => ({
  ...tool,
  needs: "staging",
});

export const isReadOnly = (tool: Tool): boolean =>
  tool.needs === "reader" || (tool.needs === "staging" && tool.readOnly);
