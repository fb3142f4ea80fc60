import type { Call } from "../../base/call.ts";
import { Evaluation } from "../../engine/evaluation.ts";
import { openScope, type VaultView } from "../../engine/vault-view.ts";
import type { Note, NoteWithText } from "../../facts/note.ts";
import { type Scan, type ScanRequest, scanNotes } from "../../facts/scan.ts";
import { ContentLookup } from "./content-lookup.ts";
import { parseQuery } from "./language/parse-query.ts";
import type { Query } from "./language/query.ts";
import { QueryMatcher } from "./language/query-matcher.ts";
import { factsFor } from "./scan-for-query.ts";
import { SearchDocument, visitDocuments } from "./search-document.ts";

/** The notes that match a query of the search language, in path order. */
export async function findNotes(
  view: VaultView,
  text: string,
  { directory, kinds }: { readonly directory?: string } & Pick<ScanRequest, "kinds">,
  call: Call,
): Promise<{ matches: Note[]; scan: Scan }> {
  const query = parseQuery(text, "obsidian", false);
  const { snapshot, scope } = await openScope(view, { directory }, call);
  const scan = await scanNotes(view, snapshot, { facts: factsFor(query), scope, kinds }, call);
  const matcher = new QueryMatcher(query, new ContentLookup(undefined));
  const evaluation = new Evaluation(view.guard, "search_text", call);
  const matching = new Set<number>();
  await visitDocuments(
    { scan, evaluation },
    scan.notes,
    (note) => new SearchDocument(note, "obsidian"),
    (document, position) => {
      if (matcher.matches(document) && !document.lacksText) matching.add(position);
    },
  );
  return { matches: scan.notes.filter((_, position) => matching.has(position)), scan };
}

/** Tests single notes, which must have the facts that `factsFor` names. */
export function noteTest(query: Query): (note: NoteWithText) => boolean {
  const matcher = new QueryMatcher(query, new ContentLookup(undefined));
  return (note) => matcher.matches(new SearchDocument(note, "obsidian"));
}
