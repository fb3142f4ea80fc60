import type { Call, Operation, Vault } from "@vault/core";
import type * as v from "valibot";

export type Group =
  | "always"
  | "notes"
  | "search"
  | "tags"
  | "frontmatter"
  | "links"
  | "attachments"
  | "vault"
  | "batch"
  | "backup"
  | "daily"
  | "templates"
  | "tasks"
  | "bases"
  | "git"
  | "protocol"
  | "proposals";

export type Topic = "read" | "search" | "references" | "tags" | "patch" | "write" | "files" | "paths" | "binary";

type Arguments<Input extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Input, undefined>>;

interface ToolBase<Input extends v.ObjectEntries> {
  readonly name: string;
  readonly group: Group;
  /** One of the 13 tools of `core`. */
  readonly core?: true;
  /** Sent with every listing, so it is short and names no other tool. */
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
  run(vault: Vault, args: Arguments<Input>, call: Call): Promise<object>;
}

/** A writer only describes its change, which the server then applies, previews, batches or stages. */
export interface WriterTool<Input extends v.ObjectEntries = v.ObjectEntries> extends ToolBase<Input> {
  readonly needs: "writer";
  readonly destructive: boolean;
  readonly idempotent: boolean;
  operation(args: Arguments<Input>): Operation;
}

export type Tool = ReaderTool | WriterTool;

export const defineReader = <Input extends v.ObjectEntries>(tool: Omit<ReaderTool<Input>, "needs">): ReaderTool => ({
  ...tool,
  needs: "reader",
});

export const defineWriter = <Input extends v.ObjectEntries>(tool: Omit<WriterTool<Input>, "needs">): WriterTool => ({
  ...tool,
  needs: "writer",
});
