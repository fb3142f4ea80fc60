import type { Note } from "../catalog/note.ts";
import { isGraphLink, type NoteLink } from "../markdown/note-link.ts";
import type { StructureParser } from "../markdown/note-structure.ts";
import { linksOf } from "./note-links.ts";
import type { Resolver } from "./resolver.ts";

export interface ResolvedLink extends NoteLink {
  /** The file that the link opens; undefined when it is unresolved. */
  readonly to: string | undefined;
}

export interface OutgoingLinks {
  /** In Obsidian's order, duplicates kept: the links of properties, those of the body, then embeds. */
  readonly all: readonly ResolvedLink[];
  /** The paths of the linked files, each once. */
  readonly links: string[];
  /** The targets that lead nowhere, each once, without subpath or `.md`. */
  readonly unresolvedLinks: string[];
}

export function resolveLink(
  { syntax, target }: Pick<NoteLink, "syntax" | "target">,
  source: string,
  resolver: Resolver,
): string | undefined {
  return syntax === "path" ? resolver.find(target) : resolver.resolve(target, source);
}

/** The links that Obsidian counts, in source order. */
export function resolvedLinksOf(note: Note, parse: StructureParser, resolver: Resolver): ResolvedLink[] {
  return linksOf(note, parse)
    .filter(isGraphLink)
    .map((link) => ({ ...link, to: resolveLink(link, note.path, resolver) }));
}

const rankOf = ({ origin, embed }: NoteLink): number => (origin === "property" ? 0 : embed ? 2 : 1);

/** Needs no other note than this one. */
export function outgoingLinks(note: Note, parse: StructureParser, resolver: Resolver): OutgoingLinks {
  const all = resolvedLinksOf(note, parse, resolver).sort((a, b) => rankOf(a) - rankOf(b));
  const links = new Set<string>();
  const unresolved = new Set<string>();
  for (const { to, target } of all) {
    if (to === undefined) unresolved.add(target.replace(/\.md$/i, ""));
    else links.add(to);
  }
  return { all, links: [...links], unresolvedLinks: [...unresolved] };
}
