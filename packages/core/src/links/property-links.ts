import type { Note } from "../catalog/note.ts";
import type { NoteLink } from "../markdown/note-link.ts";

export function parsePropertyLinks(_note: Note): readonly NoteLink[] {
  return [];
}
