import { EMPTY_STRUCTURE, type NoteStructure, type TreeBuilder } from "./note-structure.ts";

export function parseStructure(_text: string, _buildTree: TreeBuilder): NoteStructure {
  return EMPTY_STRUCTURE;
}
