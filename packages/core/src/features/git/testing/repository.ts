import { execFileSync } from "node:child_process";
import path from "node:path";
import { openVault } from "../../../node/open-vault.ts";
import { temporaryFolder, writeFiles } from "../../../testing/fixtures.ts";

// Keeps the settings of whoever runs the tests away from both the tests' git and the vault's.
Object.assign(process.env, { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" });

/** A real repository. Its files are committed, unless there are none. */
export function repository(files = {}) {
  const directory = temporaryFolder();
  const git = (...args) => execFileSync("git", args, { cwd: directory, encoding: "utf8", stdio: "pipe" });
  const write = (changes) => writeFiles(directory, changes);
  const commit = (subject, changes = {}) => {
    write(changes);
    git("add", "--all");
    git("commit", "--allow-empty", "--allow-empty-message", "-m", subject);
  };
  git("init", "--initial-branch=main");
  git("config", "user.name", "Tester");
  git("config", "user.email", "tester@example.org");
  if (Object.keys(files).length > 0) commit("Start", files);
  const open = (folder = "", options = {}) => openVault(path.join(directory, folder), options);
  return { directory, git, write, commit, open };
}

export const everyAnswer = (vault) =>
  Promise.all([vault.readGitStatus(), vault.readGitLog(), vault.readGitDiff(), vault.readGitDiff({ staged: true })]);
