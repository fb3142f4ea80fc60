import type { ReviewedFile } from "@vault/core";
import { parsePatch, type StructuredPatchHunk } from "diff";

/** What happens to one file, in a proposal or in history. `diff` is absent where the content is not text. */
export type FileChange = Pick<ReviewedFile, "path" | "action" | "from" | "diff">;

export const hunksOf = ({ diff = "" }: FileChange): StructuredPatchHunk[] => parsePatch(diff)[0]?.hunks ?? [];

/** The files of a git patch, as history and previews give it. */
export function splitPatch(patch: string): FileChange[] {
  // Not `^` with the `m` flag, which would also match after a carriage return within a note's line.
  return (patch === "" ? [] : patch.split(/\n(?=diff --git )/)).map((section): FileChange => {
    const found = section.search(/\n(@@ |GIT binary patch\n)/);
    const [header, body] = found < 0 ? [section, ""] : [section.slice(0, found), section.slice(found + 1)];
    const { oldFileName = "", newFileName = "", isCreate, isDelete, isBinary } = parsePatch(header)[0] ?? {};
    const [from, path] = [oldFileName.slice("a/".length), newFileName.slice("b/".length)];
    const diff = isBinary || body.startsWith("GIT") ? undefined : body;
    if (isDelete) return { action: "delete", path: from, diff };
    if (isCreate) return { action: "create", path, diff };
    return from === path ? { action: "edit", path, diff } : { action: "move", from, path, diff };
  });
}
