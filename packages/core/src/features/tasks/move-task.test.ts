import assert from "node:assert/strict";
import { test } from "node:test";
import { failure } from "../../testing/fixtures.ts";
import { memoryVault } from "../../testing/writing.ts";

async function move(files, moveTo) {
  const store = memoryVault(files);
  const { path, line } = (await store.vault.listTasks()).tasks.find(({ text }) => text.startsWith("go"));
  const text = /\] (go.*)/.exec(files[path])[1];
  const receipt = await store.vault.apply({ type: "updateTask", path, line, text, moveTo });
  return { ...receipt, after: await store.files() };
}

test("a task moves with its sub-lines to the end of a section's own content", async () => {
  for (const [before, after] of [
    ["- [ ] go\n  more\n\n  still\n- b\n# T\n* c\n## Sub\n", "- b\n# T\n* c\n* [ ] go\n  more\n\n  still\n## Sub\n"],
    ["# T\ntext\n# U\n- a\n\t- [ ] go\n\t\t- b\nlazy\n\t- c", "# T\ntext\n\n- [ ] go\n\t- b\nlazy\n\n# U\n- a\n\t- c"],
    ["> - [ ] go\n>   - b\n> - c\n\n# T", "> - c\n\n# T\n- [ ] go\n  - b"],
    ["a\n\n- [ ] go\n  - b\n\n# T\n\n9. c\n   1. d\n", "a\n\n# T\n\n9. c\n   1. d\n10. [ ] go\n    - b\n"],
    ["a\n- [ ] go\n---\n# T\n\n", "a\n\n---\n# T\n\n- [ ] go\n"],
    ["# T\r- [ ] go\r- b\r", "# T\r- b\r- [ ] go\r"],
    ["\uFEFF- [ ] go[^1]\r\n# T\r\n- b\r\n\r\n[^1]: c", "\uFEFF# T\r\n- b\r\n- [ ] go[^1]\r\n\r\n[^1]: c"],
  ]) {
    const receipt = await move({ "N.md": before }, { heading: "T" });
    assert.equal(receipt.after["N.md"], after);
    assert.match(after.split(/\r\n?|\n/)[receipt.line - 1], /go/);
  }
});

test("a task moves to another note in that note's line endings, and a link that this breaks is named", async () => {
  const files = { "A.md": "- [ ] go ^g\n\t- b\n", "B.md": "# S\r\n## T\r\n", "C.md": "[[A#^g]]" };
  const { after, movedTo, line, warnings } = await move(files, { heading: ["S", "T"], path: "B.md" });
  assert.deepEqual([after["A.md"], after["B.md"]], ["", "# S\r\n## T\r\n- [ ] go ^g\r\n\t- b\r\n"]);
  assert.deepEqual([movedTo, line], ["B.md", 3]);
  assert.match(warnings[0].message, /C\.md/);
});

test("a move that would lose the task is refused", async () => {
  const files = { "N.md": "- [ ] go\n# T\n```\nopen" };
  await failure("vault_semantic.invalid_instruction", move(files, { heading: "T" }));
  await failure("vault_semantic.target_not_found", move(files, { heading: "U" }));
  await failure("vault_read.not_found", move(files, { heading: "T", path: "None.md" }));
  await failure("vault_semantic.invalid_instruction", move({ "N.md": "- - [ ] go\n# T" }, { heading: "T" }));
});

test("a move that would turn indented code into a subtask is refused", async () => {
  const board = "---\nkanban-plugin: board\n---\n# Open\n- [ ] go\n# T\n\t- [/] code\n";
  await failure("vault_semantic.invalid_instruction", move({ "N.md": board }, { heading: "T" }));
});
