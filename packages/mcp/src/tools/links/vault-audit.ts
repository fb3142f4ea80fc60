import * as v from "valibot";
import { optionalString, pageInput, pageOutput, scanOutput } from "../fields.ts";
import { defineReader } from "../tool.ts";

const check = v.picklist([
  "broken_links",
  "broken_anchors",
  "ambiguous_links",
  "orphans",
  "dead_ends",
  "unused_attachments",
  "invalid_frontmatter",
  "unreadable",
  "sync_conflicts",
]);

export const vaultAudit = defineReader({
  name: "vault_audit",
  group: "links",
  topics: ["references"],
  description:
    "Check the vault for broken links (with likely targets), orphans, unused attachments and other faults. Runs every check by default.",
  help: [
    "`counts` gives the findings of each check, and `findings` pages through them, 50 at a time, by check and then by path. `directory` narrows the files that are reported on; links from elsewhere still count.",
    "`broken_links` lead to no file, and `broken_anchors` to a note that lacks the heading, block or footnote; both suggest what was meant. `ambiguous_links` fit several files, and the finding says which one Obsidian opens.",
    "`orphans` are notes that no other file links to, `dead_ends` notes that link to nothing else, and `unused_attachments` files that nothing links to or shows, be it in HTML, an admonition, a property or a query. `invalid_frontmatter` gives the line of the YAML error, and `unreadable` the reason why a note's or canvas's links are not known.",
    "`sync_conflicts` are the conflict copies that sync services leave, and files with a merge's conflict markers.",
    "While a folder cannot be looked into, such as a symlinked one (but not `node_modules`), `unused_attachments` is not run, and `scan` says so. Other findings say so where an unseen file could change them.",
  ],
  examples: [{}, { checks: ["broken_links", "broken_anchors"], directory: "Projects" }],
  input: { checks: v.optional(v.array(check)), directory: optionalString, ...pageInput },
  output: {
    counts: v.record(v.string(), v.number()),
    ...pageOutput,
    findings: v.array(v.object({ check, path: v.string(), line: v.optional(v.number()), detail: v.string() })),
    ...scanOutput,
  },
  run: (vault, request, call) => vault.audit(request, call),
});
