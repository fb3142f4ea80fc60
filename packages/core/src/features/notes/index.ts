import type { Call } from "../../base/call.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { type ListRequest, type ListResult, listFolder } from "./list-folder.ts";
import { type FailedRead, type ReadManyRequest, type ReadManyResult, readMany } from "./read-many.ts";
import { type MapRequest, type NoteMap, readMap } from "./read-map.ts";
import {
  type LineRead,
  type LineReadRequest,
  type NoteRenderer,
  type ReadOrRenderRequest,
  type ReadRequest,
  type ReadResult,
  type RenderedRead,
  type RenderRequest,
  readNote,
  type TargetRead,
  type TargetReadRequest,
  type WholeRead,
  type WholeReadRequest,
} from "./read-note.ts";

export { GAP } from "./patch/chunk.ts";
export { parseFragment } from "./patch/fragment.ts";
export { PatchSubject } from "./patch/patch-subject.ts";
export { planAppendToSection } from "./patch/plan-append-to-section.ts";
export { planRowsAtEnd, tableRow } from "./patch/plan-table-rows.ts";
export { ownSections } from "./patch/plan-within.ts";
export { insertBeside } from "./patch/whole-blocks.ts";
export type { Replacement } from "./plan-replacements.ts";
export { planReplacements } from "./plan-replacements.ts";
export type { NoteRenderer } from "./read-note.ts";
export { noteStatOf } from "./read-note.ts";

/** Listing folders and reading text files. A read gives the file's real bytes, unless it renders. */
export interface NoteApi {
  /** The files and folders in a folder, in pages of 500. */
  list(request?: ListRequest, call?: Call): Promise<ListResult>;
  /** A note, or a part of it, as its owner sees it: with its embeds and queries filled in. */
  read(request: RenderRequest, call?: Call): Promise<RenderedRead>;
  read(request: ReadRequest & { render: boolean }, call?: Call): Promise<ReadResult | RenderedRead>;
  /** One heading, block or property of a note. */
  read(request: TargetReadRequest, call?: Call): Promise<TargetRead>;
  /** Some lines of a text file. */
  read(request: LineReadRequest & ({ startLine: number } | { endLine: number }), call?: Call): Promise<LineRead>;
  /** A whole text file, with a note's tags and properties. */
  read(request: WholeReadRequest, call?: Call): Promise<WholeRead>;
  read(request: ReadRequest, call?: Call): Promise<ReadResult>;
  /** Several reads, in order. One that fails gives its error in its place. */
  readMany<Read extends ReadOrRenderRequest>(
    request: { readonly reads: readonly Read[] },
    call?: Call,
  ): Promise<{ results: (ReadResult | FailedRead | ("render" extends keyof Read ? RenderedRead : never))[] }>;
  readMany(request: ReadManyRequest, call?: Call): Promise<ReadManyResult>;
  /** The addresses of a note's headings, blocks and properties. */
  readMap(request: MapRequest, call?: Call): Promise<NoteMap>;
}

export function createNoteApi(view: VaultView, render: NoteRenderer): NoteApi {
  const read = (request: ReadOrRenderRequest, call: Call = {}) => readNote(view, render, request, call);
  return {
    list: (request = {}, call = {}) => listFolder(view, request, call),
    read: read as NoteApi["read"],
    readMany: (({ reads }: ReadManyRequest, call: Call = {}) => readMany(reads, read, call)) as NoteApi["readMany"],
    readMap: (request) => readMap(view, request),
  };
}
