import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";

test("the script prints what its README shows", () => {
  const output = execFileSync(process.execPath, ["--conditions=@vault/source", "main.ts", "../vault"], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  const readme = fs.readFileSync(new URL("README.md", import.meta.url), "utf8");
  assert.equal(output, readme.match(/```text\n([^`]*)```/)[1]);
});
