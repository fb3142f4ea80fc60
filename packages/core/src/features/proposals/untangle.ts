import type { PlannedFile } from "../../change/plan.ts";

/**
 * Git cannot reverse a patch in which one file leaves a path and another takes it. Such files are therefore restated
 * path by path, as edits, creations and deletions. One whose bytes are not at hand stays a move.
 */
export function untangle(files: readonly PlannedFile[]): PlannedFile[] {
  const changing = files.filter(({ from, to, before }) => from !== to && (from === undefined || before));
  const leaving = new Map(changing.map((file) => [file.from, file]));
  const arriving = new Map(changing.map((file) => [file.to, file]));
  const isShared = (path: string | undefined) => path !== undefined && leaving.has(path) && arriving.has(path);
  return files.flatMap((file): PlannedFile[] => {
    const { from, to, before, bytes, mode } = file;
    const isTangled = (isShared(from) && leaving.get(from) === file) || (isShared(to) && arriving.get(to) === file);
    if (!isTangled) return [file];
    const deleted = from !== undefined && !isShared(from) ? [{ from, before, mode }] : [];
    if (to === undefined) return deleted;
    if (!isShared(to)) return [...deleted, { to, bytes, mode }];
    const replaced = leaving.get(to)?.before;
    // Git has no way to say that an empty file stays empty.
    return replaced?.length === 0 && bytes?.length === 0
      ? deleted
      : [...deleted, { from: to, to, before: replaced, bytes }];
  });
}
