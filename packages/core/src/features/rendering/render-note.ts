import type { Call } from "../../base/call.ts";
import { expectVaultError } from "../../base/vault-error.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { PROPERTIES } from "../../facts/note-facts.ts";
import { LineIndex } from "../../formats/markdown/lines.ts";
import type { StructureParser } from "../../formats/markdown/note-structure.ts";
import { excerptToRead } from "./excerpt.ts";
import { Filler } from "./filler.ts";
import type { Renderer } from "./renderer.ts";
import type { RenderedPart, Rendering, RenderOptions } from "./rendering.ts";
import { plainText, SourceNote } from "./source-note.ts";
import { TimeLimit } from "./time-limit.ts";

/** Renders a text file, or a part of it. A block or an embed that fails never fails the rendering. */
export async function renderNote(
  view: VaultView,
  renderers: readonly Renderer[],
  note: NoteWithText,
  { part, maxRows }: RenderOptions,
  call: Call,
): Promise<Rendering> {
  const parse = await view.parser();
  const time = new TimeLimit(view, call);
  try {
    const filler = new Filler(note.path, renderers, time, maxRows);
    const rendered = (await render(filler, note, part, parse)) ?? unrendered(note.text, part);
    const warnings = filler.warnings.all;
    return { path: note.path, rendered, ...(warnings.length > 0 && { warnings }) };
  } finally {
    time.end();
  }
}

/** Undefined for a file that stays as it is. */
async function render(filler: Filler, note: NoteWithText, part: RenderedPart | undefined, parse: StructureParser) {
  const { path, kind, text } = note;
  const file = { path, subpath: "", properties: note.get(PROPERTIES).values };
  const renderer = part ? undefined : filler.fileRendererFor(file);
  if (renderer) return filler.showHost(renderer, file);
  if (kind !== "note") {
    const reason = part ? "Only a note can be rendered in parts." : "Nothing renders such a file.";
    filler.warnings.add("not_run", `The file stays as source. ${reason}`, path);
    return undefined;
  }
  let source: SourceNote;
  try {
    source = new SourceNote(path, text, parse);
  } catch (error) {
    if (part && "targetType" in part) throw error;
    filler.warnings.add("cut", `The note stays as source. ${expectVaultError(error).message}`, path);
    return undefined;
  }
  return filler.fill(source, excerptToRead(source, part));
}

function unrendered(exactText: string, part: RenderedPart | undefined): string {
  const text = plainText(exactText);
  if (!part || !("startLine" in part)) return text;
  const lines = new LineIndex(text);
  return text.slice(lines.startOf(part.startLine), lines.startOf(part.endLine + 1));
}
