import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../testing/connect.ts";

const FILES = { "a/N.md": "# H\n", "b/N.md": "", "Bad.md": "---\n[\n---\n", "S.md": "[[a/N#H]] [[N]] [[Gone]] n" };

test("a client gets edges, mentions, findings and references that fit their schemas", async (t) => {
  const v = await connect(t, FILES);
  const graph = await v.call("link_graph", { path: "a/N.md", depth: 2, mentions: true, mermaid: true });
  assert.deepEqual([graph.edges.map(({ to }) => to), graph.totalMentions], [["a/N.md", "a/N.md", null], 1]);
  assert.equal((await v.call("vault_audit", {})).counts.ambiguous_links, 1);
  const { matches, uncertain } = await v.call("reference_query", { target: { path: "a/N.md" } });
  assert.deepEqual([matches[0].raw, uncertain[0].candidates], ["[[a/N#H]]", ["a/N.md", "b/N.md"]]);
  assert.equal((await v.call("reference_query", { target: { path: "Gone.md" } })).target.fileExists, false);
});

test("a client moves a note with its links, and is warned when it deletes it", async (t) => {
  const v = await connect(t, FILES);
  await v.refuses("vault_mutation.unlinkable", "vault_move", { path: "a/N.md", destination: "C#.md" });
  const { newPath, linksUpdated } = await v.call("vault_move", { path: "a/N.md", destination: "c/M.md" });
  assert.deepEqual([newPath, linksUpdated, v.text("S.md")], ["c/M.md", 2, "[[c/M#H]] [[M]] [[Gone]] n"]);
  const { trashPath, warnings } = await v.call("vault_delete", { path: newPath });
  assert.deepEqual([v.text(trashPath), warnings[0].code], ["# H\n", "dangling_links"]);
});
