import type { Span } from "../../base/span.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { PROPERTIES, STRUCTURE } from "../../facts/note-facts.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";
import { invalidInstruction } from "../../formats/markdown/target.ts";

/** The property that makes a note open as a Kanban board. */
export const BOARD_PROPERTY = "kanban-plugin";

const DRAWING_HEADINGS = ["Excalidraw Data", "Text Elements", "Element Links", "Embedded Files", "Drawing"];

const isDrawing = (note: NoteWithText): boolean => Object.hasOwn(note.get(PROPERTIES).values, "excalidraw-plugin");

export function checkIsNoDrawing(note: NoteWithText): void {
  if (!isDrawing(note)) return;
  throw invalidInstruction(`"${note.path}" is an Excalidraw drawing, which a merge would spoil. Embed it instead.`);
}

export function checkHoldsNoDrawing(note: NoteWithText, section: Span): void {
  const headings = isDrawing(note) ? startingIn(note.get(STRUCTURE).headings, section) : [];
  if (!headings.some(({ text }) => DRAWING_HEADINGS.includes(text))) return;
  throw invalidInstruction(
    `That section of "${note.path}" holds its Excalidraw drawing. Choose one above the drawing.`,
  );
}
