import type { StructuredPatchHunk } from "diff";

const NO_NEWLINE = "\\ No newline at end of file";

/**
 * Widens a file's hunks into one that applies to exactly this old text. Git checks only the lines that a hunk quotes,
 * and ties a hunk to the end of the file only if its last line changes, so an unchanged last line is taken out and put back.
 */
export function pinHunks(hunks: StructuredPatchHunk[], before: string): StructuredPatchHunk[] {
  if (before === "") return hunks;
  const oldLines = before.replace(/\n$/, "").split("\n");
  const ending = before.endsWith("\n") ? [] : [NO_NEWLINE];
  const context = (start: number, end?: number) => oldLines.slice(start, end).map((line) => ` ${line}`);
  const parts: string[][] = [];
  let quoted = 0;
  for (const hunk of hunks) {
    parts.push(context(quoted, hunk.oldStart - 1), hunk.lines);
    quoted = hunk.oldStart - 1 + hunk.oldLines;
  }
  if (quoted < oldLines.length) parts.push(context(quoted), ending);
  const lines = parts.flat();
  const last = lines.findLastIndex((line) => line !== NO_NEWLINE);
  if (lines[last]?.startsWith(" ")) {
    lines.splice(last, 2, `-${oldLines.at(-1)}`, ...ending, `+${oldLines.at(-1)}`, ...ending);
  }
  const newLines = hunks.reduce((count, hunk) => count + hunk.newLines - hunk.oldLines, oldLines.length);
  return [{ oldStart: 1, oldLines: oldLines.length, newStart: 1, newLines, lines }];
}
