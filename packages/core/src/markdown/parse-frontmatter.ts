import type { JsonObject } from "../json.ts";

export interface Frontmatter {
  /** Empty when the note has no frontmatter, or broken YAML. */
  readonly values: JsonObject;
  /** The line is the note's, from 1. */
  readonly error?: { readonly message: string; readonly line: number };
}

/** Takes a note's exact text, and never throws. */
export function parseFrontmatter(_text: string): Frontmatter {
  return { values: {} };
}
