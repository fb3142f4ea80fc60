import assert from "node:assert/strict";
import { test } from "node:test";
import { applyTo, versionOfText } from "../../testing/writing.ts";

async function rename(files, target, content, { updateLinks = true, ...options } = {}) {
  const targetType = Array.isArray(target) ? "heading" : "block";
  const instruction = { operation: "replace", scope: "marker", targetType, target, content, updateLinks };
  return applyTo(
    files,
    { type: "patch", path: "N.md", ifMatch: await versionOfText(files["N.md"]), ...instruction },
    options,
  );
}

const linking = (heading, encoded) => ({
  "N.md": `# ${heading}\n## Sub\n[[#${heading}]]\n# Other\n`,
  "S.md": `---\nup: "[[N#${heading}]]"\n---\n![[N#${heading}#sub|x]] [m](N.md#${encoded}) [[N#Other]] [[O#Old]] [r][d]\n\n[d]: <N.md#${heading}>\n`,
  "C.canvas": `{"nodes":[{"type":"file","file":"N.md","subpath":"#${heading}"}]}`,
  "O.md": "# Old",
});

test("a renamed heading takes every link to it or through it along", async () => {
  const { files, receipt } = await rename(linking("Old", "Old"), ["Old"], "New name");
  assert.deepEqual(files, linking("New name", "New%20name"));
  assert.deepEqual([receipt.linksUpdated, receipt.warnings], [6, undefined]);
});

test("without updateLinks the links stay, and a warning counts them", async () => {
  const before = linking("Old", "Old");
  const { files, receipt } = await rename(before, ["Old"], "New", { updateLinks: false });
  assert.equal(files["S.md"], before["S.md"]);
  assert.match(receipt.warnings[0].message, /breaks 6 links, in "C.canvas", "N.md", "S.md"/);
});

test("a renamed block id takes its links along", async () => {
  const { files } = await rename(
    { "N.md": "a ^one\n\nb ^two\n", "S.md": "[[N#^ONE]] [x](N.md#^one) [[N#^two]]" },
    "one",
    "uno",
  );
  assert.equal(files["S.md"], "[[N#^uno]] [x](N.md#^uno) [[N#^two]]");
});

test("what a link cannot hold is left out of its new anchor", async () => {
  for (const [heading, link] of [
    ["Q: a|b #1", "[[N#Q a b 1]]"],
    ["See [1]", "[[N#see 1]]"],
    ["old!", "[[N#Old]]"],
  ]) {
    assert.equal((await rename({ "N.md": "# Old\n", "S.md": "[[N#Old]]" }, ["Old"], heading)).files["S.md"], link);
  }
});

test("a link that the new name would capture gets its heading's whole path", async () => {
  const { files } = await rename({ "N.md": "# A\n## X\n# B\n## Y\n", "S.md": "[[N#X]] [[N#Y]]" }, ["A", "X"], "Y");
  assert.equal(files["S.md"], "[[N#A#Y]] [[N#B#Y]]");
});

test("links to a duplicated anchor and in locked notes are not rewritten", async () => {
  const before = { "N.md": "# A\n## Log\n# B\n## Log\n", "S.md": "[[N#Log]] [[N#A#Log]]", "L/T.md": "[[N#A#Log]]" };
  const { files, receipt } = await rename(before, ["A", "Log"], "Diary", { lock: ["L"] });
  assert.deepEqual([files["S.md"], files["L/T.md"]], ["[[N#Log]] [[N#A#Diary]]", "[[N#A#Log]]"]);
  assert.deepEqual(receipt.notUpdated, [{ path: "L/T.md", reason: "It is locked." }]);
  assert.match(receipt.warnings[0].message, /breaks 2 links/);
});
