import type { NoteLink } from "../../markdown/note-link.ts";
import { splitWikilink } from "./values/link-value.ts";

/** The text that Obsidian shows for a link of a note: its label, or else its target with ` > ` for each `#`. */
export function labelOf(link: NoteLink, noteText: string): string {
  const label = writtenLabel(link, link.host?.text ?? noteText);
  return label || `${link.target}${link.subpath}`.split("#").filter(Boolean).join(" > ");
}

function writtenLabel({ syntax, embed, start, end, hrefStart }: NoteLink, text: string): string | undefined {
  const opening = embed ? start + 1 : start;
  if (syntax === "wikilink") return splitWikilink(text.slice(opening + 2, end - 2)).label;
  return syntax === "markdown" ? text.slice(opening + 1, text.lastIndexOf("](", hrefStart)) : undefined;
}
