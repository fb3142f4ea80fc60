import { type PageInfo, takePage } from "../../base/paging.ts";
import { byCodeUnit } from "../../base/sorted.ts";
import type { ScanReport } from "../../facts/scan-report.ts";
import { findEvictedFiles, reportEvicted } from "./evicted-files.ts";
import { nextField, readFields } from "./read-fields.ts";
import { excludingPathspec, type GitRequest, type VisibleRepository } from "./visible-repository.ts";

export type GitChange = "added" | "modified" | "deleted" | "renamed" | "type_changed" | "untracked" | "conflicted";

export interface GitFile {
  readonly path: string;
  /** The path before a rename. */
  readonly from?: string;
  readonly staged?: GitChange;
  readonly unstaged?: GitChange;
}

export interface GitStatus extends PageInfo {
  readonly repository: true;
  /** Null when no branch is checked out. */
  readonly branch: string | null;
  readonly clean: boolean;
  readonly files: GitFile[];
  /** Present when cloud files were left out, since they are not on this device. */
  readonly scan?: ScanReport;
}

const DEFAULT_FILES = 100;
const BRANCH_HEADER = "# branch.head ";
const DETACHED = "(detached)";

const STATUS_OPTIONS = [
  "--porcelain=v2",
  "-z",
  "--branch",
  "--no-ahead-behind",
  "--renames",
  "--ignore-submodules=all",
];

const CHANGES: Readonly<Record<string, GitChange>> = {
  A: "added",
  C: "added",
  M: "modified",
  D: "deleted",
  R: "renamed",
  T: "type_changed",
  U: "conflicted",
  "?": "untracked",
};

/** How many words come before the path in each kind of record of git's second porcelain format. */
const WORDS_BEFORE_PATH: Readonly<Record<string, number>> = { "1": 8, "2": 9, u: 10, "?": 1 };

interface StatusRecord {
  /** Git's two letters: for the index, and for the file. A dot means unchanged. */
  readonly letters: string;
  readonly path: string | undefined;
  readonly from: string | undefined;
}

interface Changes extends Pick<GitStatus, "scan"> {
  readonly branch: string | null;
  /** The visible files, by path. */
  readonly files: GitFile[];
  /** Protected and evicted paths, which no later command may touch. */
  readonly withheld: string[];
}

export async function readStatus(git: VisibleRepository, request: GitRequest): Promise<GitStatus> {
  const { branch, files, scan } = await readChanges(git, "all");
  const { page, ...paging } = takePage(files, request, DEFAULT_FILES);
  return {
    repository: true,
    branch,
    clean: files.length === 0 && !scan,
    ...paging,
    files: page,
    ...(scan && { scan }),
  };
}

export async function readChanges(git: VisibleRepository, untracked: "all" | "no"): Promise<Changes> {
  const evicted = await findEvictedFiles(git);
  const pathspecs = [git.pathspec, ...evicted.map(excludingPathspec)];
  const command = ["status", ...STATUS_OPTIONS, `--untracked-files=${untracked}`, "--", ...pathspecs];
  const fields = readFields(git.run(command));
  const files: GitFile[] = [];
  const withheld = [...evicted];
  const sift = (listed: string) => {
    const path = git.inVault(listed);
    if (!path || !git.isProtected(path)) return path;
    withheld.push(path);
    return undefined;
  };
  let branch = DETACHED;
  for await (const field of fields) {
    if (field.startsWith(BRANCH_HEADER)) branch = field.slice(BRANCH_HEADER.length);
    const kind = field.charAt(0);
    if (WORDS_BEFORE_PATH[kind] === undefined) continue;
    const file = describe({
      letters: kind === "?" ? ".?" : kind === "u" ? ".U" : field.slice(2, 4),
      path: sift(field.split(" ").slice(WORDS_BEFORE_PATH[kind]).join(" ")),
      from: kind === "2" ? sift(await nextField(fields)) : undefined,
    });
    if (file) files.push(file);
  }
  files.sort((a, b) => byCodeUnit(a.path, b.path));
  const scan = reportEvicted(
    evicted.filter((path) => !git.isProtected(path)),
    files.length,
  );
  return { branch: branch === DETACHED ? null : branch, files, withheld, scan };
}

/** A rename with one protected end is shown as the addition or the deletion that it is within the visible vault. */
function describe({ letters, path, from }: StatusRecord): GitFile | undefined {
  const isRename = letters.includes("R");
  if (path && from && isRename) return { path, from, ...changesOf(letters) };
  if (path) return { path, ...changesOf(letters.replace("R", "A")) };
  if (from && isRename) return { path: from, ...changesOf(letters.startsWith("R") ? "D." : ".D") };
  return undefined;
}

function changesOf(letters: string): Pick<GitFile, "staged" | "unstaged"> {
  const staged = CHANGES[letters.charAt(0)];
  const unstaged = CHANGES[letters.charAt(1)];
  return { ...(staged && { staged }), ...(unstaged && { unstaged }) };
}
