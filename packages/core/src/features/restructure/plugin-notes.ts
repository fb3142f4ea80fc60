import type { Span } from "../../base/span.ts";
import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { PROPERTIES, STRUCTURE } from "../../facts/note-facts.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";
import { invalidInstruction } from "../../formats/markdown/target.ts";

/** The property that makes a note open as a Kanban board. */
export const BOARD_PROPERTY = "kanban-plugin";

const isBoard = (note: NoteWithText): boolean => Object.hasOwn(note.get(PROPERTIES).values, BOARD_PROPERTY);

function warnOfBoard(draft: Draft, { path }: NoteWithText, text: string, advice: string): void {
  const message = `"${path}" is a Kanban board. The plugin keeps only lanes and cards, and drops ${text} when it next saves the board. ${advice}`;
  draft.warn({ code: "not_on_board", message });
}

export function warnOfLinkOnBoard(draft: Draft, note: NoteWithText): void {
  if (isBoard(note)) warnOfBoard(draft, note, "the link that was left", "Put it in a card to keep it.");
}

export function warnOfProseOnBoard(draft: Draft, added: NoteWithText, into: NoteWithText): void {
  const hasProse = added.get(STRUCTURE).sections.some(({ kind }) => kind !== "heading" && kind !== "list");
  if (!hasProse || isBoard(added) || !isBoard(into)) return;
  warnOfBoard(draft, into, `the other text of "${added.path}"`, "Undo this, and link to that note from a card.");
}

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
