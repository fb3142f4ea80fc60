import type { Span } from "../../base/span.ts";
import type { Draft } from "../../engine/draft.ts";
import type { NoteWithText } from "../../facts/note.ts";
import { ANCHORS } from "../../facts/note-facts.ts";
import type { NoteLink } from "../../formats/markdown/note-link.ts";
import { outlineOf } from "../../formats/markdown/outline.ts";
import { AnchorIndex, parseAnchor } from "../../graph/anchors.ts";
import type { LinkGraph } from "../../graph/link-graph.ts";
import { linksOf } from "../../graph/note-links.ts";
import { resolveLink } from "../../graph/outgoing-links.ts";
import { countLinks } from "../moves/index.ts";

// A link that is repaired still opens its text, but an embed or a canvas's card also shows what stands around that.

/** Warns of those that showed the section as a part of its note, or of a heading above it. */
export function warnOfShortenedEmbeds(draft: Draft, graph: LinkGraph, old: NoteWithText, section: Span): void {
  const anchors = old.get(ANCHORS);
  const index = new AnchorIndex(anchors);
  const above = outlineOf(anchors.headings).filter(
    ({ heading, next }) => heading.start < section.start && (next?.start ?? section.end) >= section.end,
  );
  const embeds = countEmbeds(graph, old.path, ({ subpath }) => {
    const anchor = parseAnchor(subpath);
    return !anchor || above.some(({ heading }) => heading === index.find(anchor)[0]);
  });
  if (!embeds) return;
  const message = `Embeds of "${old.path}" no longer show the section: ${embeds}. To keep it in them, undo this and use leave: "embed".`;
  draft.warn({ code: "embeds_changed", message });
}

/** Warns of those that showed a whole note. `keepsApart` says that it gets a heading to itself, which no card follows. */
export function warnOfWidenedEmbeds(draft: Draft, graph: LinkGraph, from: string, to: string, keepsApart: boolean) {
  const embeds = countEmbeds(
    graph,
    from,
    ({ subpath, syntax }, source) =>
      subpath === "" && source !== from && source !== to && (!keepsApart || syntax === "path"),
  );
  if (!embeds) return;
  const advice = keepsApart
    ? 'Give each card the heading as its "subpath".'
    : "To avoid that, undo this and give a new heading.";
  const message = `Embeds of "${from}" now show text of "${to}" as well: ${embeds}. ${advice}`;
  draft.warn({ code: "embeds_changed", message });
}

function countEmbeds(graph: LinkGraph, file: string, counts: (link: NoteLink, source: string) => boolean) {
  const bySource = new Map<string, number>();
  for (const source of graph.sourcesOf(graph.targetsLeadingTo(file))) {
    const { path } = source;
    const embeds = linksOf(source).filter(
      (link) => link.embed && !link.inComment && resolveLink(link, path, graph.resolver) === file && counts(link, path),
    );
    if (embeds.length > 0) bySource.set(path, embeds.length);
  }
  return bySource.size > 0 ? countLinks(bySource) : undefined;
}
