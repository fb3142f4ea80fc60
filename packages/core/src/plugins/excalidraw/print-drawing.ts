import { LIMITS } from "../../base/limits.ts";
import { type Answer, listItem, plainText, type RenderContext } from "../../features/rendering/index.ts";
import { kindOf } from "../../path/names.ts";
import { parseDrawingNote, parseScene } from "./parse-drawing.ts";

/** The note's own text, filled in as any note's is, and then what can be read on its drawing. */
export async function printDrawing(path: string, { view, links, fillNote }: RenderContext): Promise<Answer> {
  const text = plainText((await view.files.readText(path, LIMITS.raisedTextBytes.value)).text);
  const note = kindOf(path) === "note" ? parseDrawingNote(text) : undefined;
  const drawing = note ?? parseScene(text);
  const own = note ? await fillNote(path, text.slice(0, note.ownEnd), note.notice ? [note.notice] : []) : "";
  const list = (title: string, values: readonly string[]) =>
    values.length === 0 ? "" : `## ${title}\n\n${values.map((value) => listItem(links.adopt(value, path))).join("\n")}`;
  const parts = [
    own.trimEnd(),
    list("Text on the drawing", drawing.texts) || (drawing.doubt ? "" : "The drawing has no text."),
    list("Links on the drawing", drawing.links),
    list("Files on the drawing", drawing.files),
  ];
  return { markdown: parts.filter(Boolean).join("\n\n"), warnings: drawing.doubt ? [drawing.doubt] : [] };
}
