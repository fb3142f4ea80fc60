import type { Call, Vault } from "@vault/core";
import type * as v from "valibot";
import { type Arguments, defineReader, type Tool } from "../tools/tool.ts";

/** A tool of the host's own. It is announced as read-only, so it must change nothing. */
export interface HostTool<Input extends v.ObjectEntries = v.ObjectEntries> {
  readonly name: string;
  readonly description: string;
  /** Paragraphs for `obsidian_help`. */
  readonly help?: readonly string[];
  /** A Valibot schema for each argument. */
  readonly input: Input;
  /** A Valibot schema for each field of the result. */
  readonly output?: v.ObjectEntries;
  /** Set it when the tool reaches beyond the vault, such as to the network. */
  readonly openWorld?: boolean;
  /** A `VaultError` reaches the client; any other error is reported without its message. */
  run(vault: Vault, args: Arguments<Input>, call: Call): Promise<object>;
}

/** Gives `run` the types of `input`. Pass the tool to `createVaultServer` in `extraTools`. */
export const defineTool = <Input extends v.ObjectEntries>(tool: HostTool<Input>): HostTool => tool;

export const toRecord = (tool: HostTool): Tool =>
  defineReader({
    ...tool,
    group: "always",
    help: tool.help ?? [],
    examples: [],
    output: tool.output ?? {},
    run: (vault, args, { signal, onProgress }) => tool.run(vault, args, { signal, onProgress }),
  });
