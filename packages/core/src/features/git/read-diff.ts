import { LIMITS } from "../../base/limits.ts";
import { type PageInfo, takePage } from "../../base/paging.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { isWithin } from "../../path/names.ts";
import { readChanges } from "./read-status.ts";
import { excludingPathspec, type GitRequest, literalPathspec, type VisibleRepository } from "./visible-repository.ts";

export interface GitDiffRequest extends GitRequest {
  /** Compares the index with the last commit, instead of the files with the index. */
  readonly staged?: boolean;
}

export interface GitDiff extends PageInfo {
  readonly repository: true;
  /** The changed files of this page. */
  readonly files: string[];
  readonly diff: string;
  /** Present when the diff was cut. */
  readonly note?: string;
  /** Present when cloud files were left out, since they are not on this device. */
  readonly scan?: ScanReport;
}

const DEFAULT_FILES = 50;

/** Each overrides a setting that would start a program or change the output. */
const DIFF_OPTIONS = [
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=all",
  "--no-color",
  "--relative",
  "--find-renames",
  "--src-prefix=a/",
  "--dst-prefix=b/",
];

/** Asks git for the visible files by name, so that no protected text or old name is ever in its output. */
export async function readDiff(git: VisibleRepository, request: GitDiffRequest): Promise<GitDiff> {
  const { files, withheld, scan } = await readChanges(git, "no");
  const changed = files.filter((file) => (request.staged ? file.staged : file.unstaged));
  const { page, ...paging } = takePage(changed, request, DEFAULT_FILES);
  const listing = { repository: true as const, ...paging, files: page.map(({ path }) => path), ...(scan && { scan }) };
  if (page.length === 0) return { ...listing, diff: "" };

  const paths = page.flatMap(({ path, from }) => (from ? [from, path] : [path]));
  // If a file has replaced a folder, the file's pathspec also matches the folder's old files. Exclude the withheld ones.
  const below = withheld.filter((path) => paths.some((parent) => isWithin(path, parent)));
  const pathspecs = [...paths.map(literalPathspec), ...below.map(excludingPathspec)];
  // Without --ours, a conflict gets a combined diff, which ignores --relative.
  const command = ["diff", request.staged ? "--cached" : "--ours", ...DIFF_OPTIONS, "--", ...pathspecs];
  return { ...listing, ...(await readWholeLines(git.run(command))) };
}

async function readWholeLines(output: AsyncIterable<string>): Promise<Pick<GitDiff, "diff" | "note">> {
  const most = LIMITS.gitDiffChars.value;
  let diff = "";
  for await (const chunk of output) {
    diff += chunk;
    if (diff.length <= most) continue;
    const note = `The diff was cut at ${most} characters. Ask for one path, or for fewer files with limit.`;
    return { diff: diff.slice(0, diff.lastIndexOf("\n", most - 1) + 1), note };
  }
  return { diff };
}
