import type { Warning } from "../../change/plan.ts";
import type { Target } from "../../formats/markdown/target.ts";

/** A file as its owner sees it. It has no version, so that it is never saved over its source. */
export interface Rendering {
  readonly path: string;
  /** Markdown, with LF line endings and no BOM. Its links resolve from `path`. */
  readonly rendered: string;
  /** Names all that stays as source, or is answered only in part. */
  readonly warnings?: RenderWarning[];
}

export interface RenderWarning extends Warning {
  /** The file that holds the source: the rendered one, or one that it embeds. */
  readonly path: string;
  /** Where each source that this applies to starts, from 1. Empty when it applies to the whole file. */
  readonly lines: number[];
}

export interface RenderOptions {
  /** Undefined for the whole file. */
  readonly part: RenderedPart | undefined;
  /** The most rows that each query shows. */
  readonly maxRows: number;
}

/** A heading's section, a block or some lines, which count from 1 and include both ends. */
export type RenderedPart =
  | (Exclude<Target, { targetType: "frontmatter" }> & { readonly withMarker: boolean })
  | { readonly startLine: number; readonly endLine: number };
