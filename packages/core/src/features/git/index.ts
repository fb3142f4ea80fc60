import type { Call } from "../../base/call.ts";
import type { LiveVault } from "../../engine/live-vault.ts";
import { type GitDiff, type GitDiffRequest, readDiff } from "./read-diff.ts";
import { type GitLog, readLog } from "./read-log.ts";
import { type GitStatus, readStatus } from "./read-status.ts";
import { type GitOptions, type GitRequest, inRepository, type NoRepository } from "./visible-repository.ts";

/** What git knows of the vault's unprotected paths. Every path is relative to the vault. */
export interface GitApi {
  /** Staged, unstaged and untracked files, by path. */
  readGitStatus(request?: GitRequest, call?: Call): Promise<GitStatus | NoRepository>;
  /** The commits that changed a visible file, newest first. */
  readGitLog(request?: GitRequest, call?: Call): Promise<GitLog | NoRepository>;
  /** Uncommitted changes to tracked files, as a unified diff. */
  readGitDiff(request?: GitDiffRequest, call?: Call): Promise<GitDiff | NoRepository>;
}

export const createGitApi = (view: LiveVault, options: GitOptions): GitApi => ({
  readGitStatus: inRepository(view, options, readStatus),
  readGitLog: inRepository(view, options, readLog),
  readGitDiff: inRepository(view, options, readDiff),
});
