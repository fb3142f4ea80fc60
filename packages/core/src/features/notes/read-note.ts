import type { Call } from "../../base/call.ts";
import { checkRange } from "../../base/check-request.ts";
import type { JsonObject, JsonValue } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { VaultError } from "../../base/vault-error.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { PROPERTIES, parseErrorOf, TAGS } from "../../facts/note-facts.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { LineIndex } from "../../formats/markdown/lines.ts";
import { readTarget } from "../../formats/markdown/read-target.ts";
import type { HeadingAddress } from "../../formats/markdown/resolve-address.ts";
import {
  invalidInstruction,
  parseTarget,
  TARGET_PARTS,
  type TargetPart,
  type TargetType,
} from "../../formats/markdown/target.ts";
import type { Frontmatter } from "../../formats/yaml/parse-frontmatter.ts";
import { openLinkGraph } from "../../graph/link-graph.ts";
import { LINKS } from "../../graph/note-links.ts";
import { outgoingLinks } from "../../graph/outgoing-links.ts";
import { kindOf } from "../../path/names.ts";
import type { FileStat } from "../../store/store-reader.ts";
import type { RenderedPart, Rendering, RenderOptions } from "../rendering/index.ts";

/** Times are milliseconds since the epoch, and `ctime` is creation. */
export interface NoteStat {
  readonly ctime: number;
  readonly mtime: number;
  readonly size: number;
}

export interface WholeReadRequest {
  readonly path: string;
  readonly links?: boolean;
  /** Raises or lowers the limit on the size of the whole file. */
  readonly maxBytes?: number;
}

export interface TargetReadRequest extends WholeReadRequest {
  readonly targetType: TargetType;
  /** A heading's address, a block's id or a property's key. */
  readonly target?: HeadingAddress;
  readonly scope?: TargetPart;
}

/** Lines count from 1, and both ends are included. A negative line counts from the end. */
export interface LineReadRequest extends WholeReadRequest {
  readonly startLine?: number;
  readonly endLine?: number;
}

export interface ReadRequest extends LineReadRequest, Partial<Omit<TargetReadRequest, "path">> {}

/** The link fields are there when the request has `links`. */
export interface FileRead {
  readonly path: string;
  readonly version: string;
  readonly links?: readonly string[];
  readonly backlinks?: readonly string[];
  readonly unresolvedLinks?: readonly string[];
  readonly scan?: ScanReport;
}

export interface WholeRead extends FileRead {
  /** Exact, with any BOM. */
  readonly content: string;
  readonly tags: readonly string[];
  readonly frontmatter: JsonObject;
  readonly frontmatterError?: string;
  /** Why the body could not be parsed. Its tags and links are then missing. */
  readonly structureError?: string;
  readonly stat: NoteStat;
}

export interface TargetRead extends FileRead {
  readonly result: JsonValue;
}

export interface LineRead extends FileRead {
  /** Each line with its ending. */
  readonly content: string;
  readonly startLine: number;
  readonly endLine: number;
  readonly totalLines: number;
}

export type ReadResult = WholeRead | TargetRead | LineRead;

/** Asks for a note, or a part of its body, with its embeds and queries filled in. */
export interface RenderRequest extends ReadRequest {
  readonly render: true;
  /** Lowers the limit on the rows that each query shows. */
  readonly maxRows?: number;
}

export type ReadOrRenderRequest = ReadRequest & { readonly render?: boolean; readonly maxRows?: number };

/** The link fields are there when the request has `links`, and are those of the note's own text. */
export type RenderedRead = Rendering & Omit<FileRead, "version">;

/** The port through which a read renders. It has the renderers of every kind of block. */
export type NoteRenderer = (
  view: VaultView,
  note: NoteWithText,
  options: RenderOptions,
  call: Call,
) => Promise<Rendering>;

export async function readNote(
  view: VaultView,
  render: NoteRenderer,
  request: ReadOrRenderRequest,
  call: Call,
): Promise<ReadResult | RenderedRead> {
  checkRequest(request);
  const { maxRows = LIMITS.renderRows.value } = request;
  checkRange("maxRows", maxRows, 1, LIMITS.renderRows.value);
  const { path, stat, text, version } = await view.files.readText(request.path, request.maxBytes);
  const note = await view.facts.noteFrom({ path, stat, text });
  const read = request.render
    ? await render(view, note, { part: partToRender(note, request), maxRows }, call)
    : { path, version, ...(await readPart(view, note, request)) };
  return { ...read, ...(request.links && (await readLinks(view, note, call))) };
}

export const noteStatOf = ({ created, modified, size }: FileStat): NoteStat => ({
  ctime: created,
  mtime: modified,
  size,
});

export const frontmatterErrorOf = ({ error }: Frontmatter): { frontmatterError?: string } =>
  error ? { frontmatterError: `Line ${error.line}: ${error.message}` } : {};

export function checkHasTargets(path: string): void {
  if (kindOf(path) === "note") return;
  throw invalidInstruction(`Only a .md note has headings, blocks and properties. Work on "${path}" as plain text.`);
}

const asksForLines = ({ startLine, endLine }: LineReadRequest): boolean =>
  startLine !== undefined || endLine !== undefined;

function checkRequest(request: ReadRequest): void {
  const { targetType, target, scope = "content" } = request;
  if (!targetType && ((target ?? undefined) !== undefined || scope !== "content")) {
    throw new VaultError("input.invalid", "target and scope need a targetType: heading, block or frontmatter.");
  }
  if (targetType && targetType !== "heading" && target === undefined) {
    throw new VaultError("input.invalid", `targetType "${targetType}" needs a target.`);
  }
  if (targetType && asksForLines(request)) {
    throw new VaultError("input.invalid", "Give either targetType or startLine and endLine, not both.");
  }
  if (!TARGET_PARTS.includes(scope))
    throw invalidInstruction(`The scope of a read is one of ${TARGET_PARTS.join(", ")}.`);
}

async function readPart(view: VaultView, note: NoteWithText, request: ReadRequest) {
  if (asksForLines(request)) return readLines(note.text, request);
  const parse = await view.parser();
  if (request.targetType) {
    checkHasTargets(note.path);
    const target = parseTarget(request.targetType, request.target);
    return { result: readTarget(note.text, parse, target, request.scope ?? "content") };
  }
  const tags = [...note.get(TAGS)];
  const structureError = parseErrorOf(note, TAGS);
  return {
    content: note.text,
    tags,
    frontmatter: note.get(PROPERTIES).values,
    ...frontmatterErrorOf(note.get(PROPERTIES)),
    ...(structureError && { structureError }),
    stat: noteStatOf(note.stat),
  };
}

function partToRender({ path, text }: NoteWithText, request: ReadRequest): RenderedPart | undefined {
  if (asksForLines(request)) return readLines(text, request);
  if (!request.targetType) return undefined;
  checkHasTargets(path);
  const target = parseTarget(request.targetType, request.target);
  if (target.targetType === "frontmatter" || request.scope === "marker") {
    throw new VaultError("input.invalid", "A property or a marker has nothing to render. Leave out render.");
  }
  return { ...target, withMarker: request.scope === "markerAndContent" };
}

function readLines(text: string, { startLine: first = 1, endLine: last = -1 }: LineReadRequest) {
  if (![first, last].every((line) => Number.isInteger(line) && line !== 0)) {
    throw new VaultError("input.invalid", "startLine and endLine count from 1, or from -1 at the end.");
  }
  const lines = new LineIndex(text);
  const totalLines = lines.count;
  const fromTop = (line: number) => (line < 0 ? totalLines + 1 + line : line);
  const startLine = Math.max(1, fromTop(first));
  const endLine = Math.min(totalLines, Math.max(0, fromTop(last)));
  if (startLine > Math.max(endLine, totalLines === 0 ? 1 : 0)) {
    const message = `startLine lies after endLine or past the end of the file, which has ${totalLines} lines.`;
    throw new VaultError("input.invalid", message, { totalLines });
  }
  return { content: text.slice(lines.startOf(startLine), lines.startOf(endLine + 1)), startLine, endLine, totalLines };
}

async function readLinks(view: VaultView, note: NoteWithText, call: Call) {
  const graph = await openLinkGraph(view, await view.snapshot(call), call);
  const { links, unresolvedLinks } = outgoingLinks(await view.facts.noteFrom(note, [LINKS]), graph.resolver);
  return {
    links,
    backlinks: graph.backlinks(note.path),
    unresolvedLinks,
    ...(graph.scan.report && { scan: graph.scan.report }),
  };
}
