import type { Call } from "../../base/call.ts";
import type { Scope } from "../../catalog/snapshot.ts";
import { openScope, type VaultView } from "../../engine/vault-view.ts";
import { NoteWithText } from "../../facts/note.ts";
import { PROPERTIES, TAGS } from "../../facts/note-facts.ts";
import { type Scan, scanNotes } from "../../facts/scan.ts";
import { checkScanBudgets, type ScanBudgets } from "../../facts/scan-budgets.ts";
import { openLinkGraph } from "../../graph/link-graph.ts";
import { LINKS } from "../../graph/note-links.ts";
import { outgoingLinks } from "../../graph/outgoing-links.ts";
import { resolverOf } from "../../graph/resolver.ts";
import { noteStatOf } from "../notes/index.ts";
import type { FieldReaders, NoteField } from "./note-record.ts";

/** Scans the notes in scope for the facts behind these fields. Other fields must not be read. */
export async function openRecords(
  view: VaultView,
  request: ScanBudgets & { readonly scope?: Scope },
  fields: ReadonlySet<NoteField>,
  call: Call,
): Promise<{ scan: Scan; readers: FieldReaders; graphScan: Scan | undefined }> {
  const usesLinks = fields.has("links") || fields.has("unresolvedLinks");
  const { scope, snapshot: scoped } = await openScope(view, request.scope ?? {}, call);
  // Links lead out of the scope, and come from outside it.
  const needsVault = scope.directory !== "" && (usesLinks || fields.has("backlinks"));
  const snapshot = needsVault ? await view.snapshot(call) : scoped;
  checkScanBudgets("search_query", request, snapshot, scope);
  const facts = [PROPERTIES, ...(fields.has("tags") ? [TAGS] : []), ...(usesLinks ? [LINKS] : [])];
  const scan = await scanNotes(view, snapshot, { facts, scope }, call);
  const graph = fields.has("backlinks") ? await openLinkGraph(view, snapshot, call) : undefined;
  const resolver = usesLinks ? await resolverOf(view, snapshot, call) : undefined;
  const readers: FieldReaders = {
    path: (note) => note.path,
    content: (note) => (note instanceof NoteWithText ? note.text : undefined),
    frontmatter: (note) => note.get(PROPERTIES).values,
    stat: (note) => noteStatOf(note.stat),
    tags: (note) => note.get(TAGS),
    links: (note) => resolver && outgoingLinks(note, resolver).links,
    unresolvedLinks: (note) => resolver && outgoingLinks(note, resolver).unresolvedLinks,
    backlinks: (note) => graph?.backlinks(note.path),
  };
  return { scan, readers, graphScan: graph?.scan };
}
