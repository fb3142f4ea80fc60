import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { connect } from "../../testing/connect.ts";

test("the git tools answer within their schemas, outside a repository and in one", async (t) => {
  const v = await connect(t, { "a.md": "old\n" });
  for (const name of ["git_status", "git_log", "git_diff"]) assert.deepEqual(await v.call(name), { repository: false });

  const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null" };
  const git = (...args) => execFileSync("git", args, { cwd: v.directory, env, stdio: "pipe" });
  git("init");
  git("add", "a.md");
  git("-c", "user.name=Tester", "-c", "user.email=tester@example.org", "commit", "-m", "Start");
  git("checkout", "--detach");
  git("mv", "a.md", "b.md");
  fs.writeFileSync(`${v.directory}/b.md`, "new\n");
  const { files } = await v.call("git_status");
  assert.deepEqual(files, [{ path: "b.md", from: "a.md", staged: "renamed", unstaged: "modified" }]);
  assert.equal((await v.call("git_log", { path: "a.md", limit: 1 })).commits[0].subject, "Start");
  assert.match((await v.call("git_diff", { path: "b.md" })).diff, /^-old\n\+new$/m);
  assert.match((await v.call("git_diff", { staged: true })).diff, /^rename from a.md$/m);
});
