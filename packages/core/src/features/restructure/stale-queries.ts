import type { Span } from "../../base/span.ts";
import type { Problem } from "../../catalog/snapshot.ts";
import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { STRUCTURE } from "../../facts/note-facts.ts";
import type { Scan } from "../../facts/scan.ts";
import { toNoteLink } from "../../formats/markdown/note-link.ts";
import { startingIn } from "../../formats/markdown/section-extent.ts";
import { wikilinkAt } from "../../formats/markdown/structure/link-syntax.ts";
import type { Resolver } from "../../graph/resolver.ts";
import { resolveQueried, UNCOUNTED } from "../../graph/uncounted-references.ts";
import { heldLinksOf } from "./held-links.ts";
import type { Relocation } from "./relocation.ts";

// A query is a program, so none is rewritten. These functions find the ones that moved text leaves with another meaning.

const QUERY_OPENING = /^\s*(?:(?:`{3,}|~{3,})[ \t]*(?:dataview|dataviewjs|tasks|base)\b|`\$?=)/;
const OWN_NOTE = /\bthis\b|\bquery\.file\b|\bdv\.current\b|\[\[#?\]\]/;

/** Warns if a query in the moved text asks about the note that holds it. */
export function warnOfMovedQueries(draft: Draft, note: NoteWithText, moved: Span, destination: string): void {
  const code = startingIn(note.get(STRUCTURE).inert, moved).map(({ start, end }) => note.text.slice(start, end));
  if (!code.some((source) => QUERY_OPENING.test(source.slice(0, 200)) && OWN_NOTE.test(source))) return;
  const message = `A query from "${note.path}" asks about its own note, which is now "${destination}". Check what it shows.`;
  draft.warn({ code: "query_moved", message });
}

/** The files with a query, or other text that is never rewritten, that links to an anchor which has left `path`. */
export async function queriesLeftBehind(scan: Scan, resolver: Resolver, path: string, relocation: Relocation) {
  const naming = scan.notes.filter((note) =>
    note
      .get(UNCOUNTED)
      .queries.some(({ names }) => names.some((name) => resolveQueried(name, note.path, resolver) === path)),
  );
  const problems: Problem[] = [];
  await scan.forEachText(naming, (note) => {
    const repaired = new Map<string, number>();
    for (const { href, syntax } of heldLinksOf(note)) {
      if (syntax === "wikilink") repaired.set(href, (repaired.get(href) ?? 0) + 1);
    }
    for (const { index } of note.text.matchAll(/\[\[/g)) {
      const found = wikilinkAt(note.text, index);
      const link = found && toNoteLink(found, "body");
      if (!link || resolver.resolve(link.target, note.path) !== path) continue;
      if ((relocation.goalOf(link)?.file ?? path) === path) continue;
      const left = repaired.get(link.href) ?? 0;
      repaired.set(link.href, left - 1);
      if (left > 0) continue;
      problems.push({ path: note.path, reason: `Text in it that is never rewritten mentions "${link.href}".` });
      return;
    }
  });
  return problems;
}
