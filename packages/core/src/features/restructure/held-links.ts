import type { Note } from "../../facts/note.ts";
import type { NoteLink } from "../../formats/markdown/note-link.ts";
import type { UncountedLink } from "../../formats/markdown/uncounted-links.ts";
import { linksOf } from "../../graph/note-links.ts";
import { resolveLink } from "../../graph/outgoing-links.ts";
import type { Resolver } from "../../graph/resolver.ts";
import { resolveUncounted, uncountedLinksOf } from "../../graph/uncounted-references.ts";

/** Any link that can be repaired, whether Obsidian counts it or not. */
export type HeldLink = NoteLink | UncountedLink;

export const heldLinksOf = (note: Note): HeldLink[] => [...linksOf(note), ...uncountedLinksOf(note)];

export const resolveHeld = (link: HeldLink, source: string, resolver: Resolver): string | undefined =>
  "form" in link ? resolveUncounted(link, source, resolver) : resolveLink(link, source, resolver);
