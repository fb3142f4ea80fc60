import type { TreeBuilder } from "../markdown/note-structure.ts";

/** Undefined where the optional native parser is not installed. */
export async function loadNativeTreeBuilder(): Promise<TreeBuilder | undefined> {
  return undefined;
}
