import type { JsonObject } from "../../base/json.ts";
import { textAt } from "../../formats/canvas/parse-canvas.ts";
import { PADDING, type Size } from "./box.ts";

/** Estimates for Obsidian's default font, in pixels. */
const [CHARACTER_WIDTH, LINE_HEIGHT, LEAST_HEIGHT, MOST_HEIGHT] = [9, 26, 60, 800];
const SHORT_TEXT = 120;

/** The size of a new card: what it was given, and otherwise Obsidian's default or enough to show its text. */
export function defaultSize(card: JsonObject): Size {
  const text = textAt(card, "text");
  const width = Number(card.width ?? (text !== undefined && text.length <= SHORT_TEXT ? 250 : 400));
  return { width, height: Number(card.height ?? (text === undefined ? 400 : heightOf(text, width))) };
}

function heightOf(text: string, width: number): number {
  const columns = Math.max(1, (width - 2 * PADDING) / CHARACTER_WIDTH);
  const rowsOf = (line: string) => {
    // East Asian characters are twice as wide, and headings are larger.
    const length = line.length + line.replace(/[^\u2e80-\ud7ff\uff00-\uff60]+/g, "").length;
    const scale = /^#{1,3} /.test(line) ? 1.5 : 1;
    return scale * Math.max(1, Math.ceil((scale * length) / columns));
  };
  const rows = text.split("\n").reduce((sum, line) => sum + rowsOf(line), 0);
  return Math.min(MOST_HEIGHT, Math.ceil((LEAST_HEIGHT + (rows - 1) * LINE_HEIGHT) / 10) * 10);
}
