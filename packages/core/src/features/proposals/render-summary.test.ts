import assert from "node:assert/strict";
import { test } from "node:test";
import { renderSummary } from "./render-summary.ts";

function commandsFor(parent) {
  const place = {
    shell: "powershell",
    vaultFolder: `${parent}\\Notes`,
    stagingFolder: "D:\\Staged",
    proposalFolder: "D:\\Staged\\1",
  };
  const summary = renderSummary({ id: "1", time: "now", source: "", files: [] }, place, "");
  return [...summary.matchAll(/^```powershell\n(.*)$/gm)].map(([, command]) => command);
}

test("on Windows each command is one call of git, quoted for PowerShell and, where it can be, for cmd", () => {
  const commands = commandsFor("\\\\nas\\Ann's share");
  assert.equal(commands.length, 3);
  for (const command of commands) {
    assert.match(command, /^git -C "\/\/nas\/Ann's share\/Notes" [^&;]+ "D:\/Staged\/1\/change.patch"$/);
  }
  assert.match(commandsFor("C:\\$(calc) Ann's ’s")[0], /^git -C 'C:\/\$\(calc\) Ann''s ’’s\/Notes' /);
});
