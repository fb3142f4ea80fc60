import type { Call } from "../../base/call.ts";
import type { JsonObject } from "../../base/json.ts";
import type { Span } from "../../base/span.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import type { HostLinks } from "./host-links.ts";

/**
 * The port for one kind of block. Of the registered renderers, the first that accepts a source gets it. To refuse the
 * source, throw a `VaultError`: it then stays as it is, and the message becomes a warning.
 */
export type Renderer = FenceRenderer | CodeRenderer | FileRenderer;

interface RendererOf<Source> {
  /** What warnings call its sources, such as "tasks block". */
  readonly name: string;
  /** Left out for JavaScript, which is only named. */
  render?(source: Source, context: RenderContext): Promise<Answer>;
}

/** Gets the lines between the fences, without the marks of the quotes and lists around them. */
export interface FenceRenderer extends RendererOf<string> {
  readonly takes: "fence";
  readonly language: string;
}

/** Gets what follows the prefix in a span of inline code, and answers on one line. */
export interface CodeRenderer extends RendererOf<string> {
  readonly takes: "code";
  readonly prefix: string;
}

/** For a file that is embedded, or rendered on its own. It goes before a note's own Markdown. */
export interface FileRenderer extends RendererOf<ShownFile> {
  readonly takes: "file";
  accepts(file: ShownFile): boolean;
}

export interface ShownFile {
  readonly path: string;
  /** With its `#`, or empty. */
  readonly subpath: string;
  /** Empty for a file that is no note. */
  readonly properties: JsonObject;
}

export interface RenderContext {
  /** Has one snapshot and one "now" for the whole rendering. Both it and `call` end work when the time is up. */
  readonly view: VaultView;
  readonly call: Call;
  /** The note that holds the block or the embed, which is what `this` means. It may itself be embedded. */
  readonly origin: string;
  /** Every link of an answer, and all Markdown that comes from a note, must pass through this. */
  readonly links: HostLinks;
  /** The most rows that an answer may show. */
  readonly maxRows: number;
  /**
   * For a renderer that shows a note's own Markdown too: fills in the start of the note's `plainText`, and leaves out
   * some spans of it. Its properties stay only if it is the host.
   */
  fillNote(path: string, text: string, without: readonly Span[]): Promise<string>;
}

export interface Answer {
  /** It is not searched for further blocks or embeds. */
  readonly markdown: string;
  /** How many rows there are. If that is more than `maxRows`, the source is kept below the answer. */
  readonly rows?: number;
  readonly warnings?: readonly string[] | undefined;
  readonly scan?: ScanReport | undefined;
}
