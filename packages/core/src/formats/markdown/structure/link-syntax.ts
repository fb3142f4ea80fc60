import type { Span } from "../../../base/span.ts";
import { isSpace } from "../line-bounds.ts";
import type { Link } from "../note-structure.ts";
import { detach } from "./own-data.ts";

const WIKILINK_STOP = /\[\[|\]\]|\n/g;
/** White space, with the quote marks of a following line. */
const GAP = /[ \t]*(?:\r?\n[ \t>]*)?/y;

/** Whether the destination of a Markdown link leads out of the vault, or nowhere. */
export const isExternal = (href: string): boolean => /^(?:[a-z][a-z0-9+.-]*:|\/\/|$)/i.test(href);

/** Every link is made here, so that all have one shape. */
export function makeLink(syntax: Link["syntax"], text: string, span: Span, href: Span, inComment = false): Link {
  const { start, end } = span;
  const embed = text[start] === "!";
  return {
    start,
    end,
    syntax,
    embed,
    href: detach(text.slice(href.start, href.end)),
    hrefStart: href.start,
    inComment,
  };
}

/** The wikilink or embed that starts at an offset. It lies on one line, and holds no second `[[`. */
export function wikilinkAt(text: string, start: number, inComment = false): Link | undefined {
  const opening = text[start] === "!" ? start + 1 : start;
  if (!text.startsWith("[[", opening)) return undefined;
  WIKILINK_STOP.lastIndex = opening + 2;
  const stop = WIKILINK_STOP.exec(text);
  if (stop?.[0] !== "]]") return undefined;
  const inside = text.slice(opening + 2, stop.index);
  const lead = inside.length - inside.trimStart().length;
  const pipe = inside.indexOf("|", lead + 1);
  const target = (pipe < 0 ? inside : inside.slice(0, inside[pipe - 1] === "\\" ? pipe - 1 : pipe)).trim();
  if (target === "") return undefined;
  const href = { start: opening + 2 + lead, end: opening + 2 + lead + target.length };
  return makeLink("wikilink", text, { start, end: stop.index + 2 }, href, inComment);
}

/** Reads `[label](destination` at the start of a span, and takes the rest of the span to be the link's ending. */
function inlineLinkAt(text: string, span: Span): Link | undefined {
  const close = labelEnd(text, span);
  if (close === undefined || text[close + 1] !== "(") return undefined;
  return makeLink("markdown", text, span, destinationAt(text, close + 2, span.end));
}

/** The offset of the `]` that closes the label which a span opens. */
export function labelEnd(text: string, { start, end }: Span): number | undefined {
  const opening = text[start] === "!" ? start + 1 : start;
  if (text[opening] !== "[") return undefined;
  for (let at = opening, depth = 0; at < end; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === "[") depth++;
    else if (text[at] === "]" && --depth === 0) return at;
  }
  return undefined;
}

/** The destination that follows a link's `(` or a definition's `:`, without angle brackets. */
export function destinationAt(text: string, offset: number, limit: number): Span {
  GAP.lastIndex = offset;
  GAP.test(text);
  const bracketed = text[GAP.lastIndex] === "<";
  const start = GAP.lastIndex + (bracketed ? 1 : 0);
  let end = start;
  for (let depth = 0; end < limit; end++) {
    const char = text[end];
    if (bracketed ? char === ">" : isSpace(char) || (char === ")" && depth-- === 0)) break;
    if (char === "(") depth++;
    else if (char === "\\" && !isSpace(text[end + 1])) end++;
  }
  return { start, end: Math.min(end, limit) };
}

const LINK_ENDING = /^\s*(?:"[^"]*"|'[^']*'|\([^()]*\))?\)$/;

/** The wikilink, embed or Markdown link into the vault that fills a whole string, such as a property's value. */
export function parseLink(value: string): Link | undefined {
  const wikilink = wikilinkAt(value, 0);
  if (wikilink) return wikilink.end === value.length ? wikilink : undefined;
  const link = inlineLinkAt(value, { start: 0, end: value.length });
  if (!link || isExternal(link.href)) return undefined;
  const destinationEnd = link.hrefStart + link.href.length + (value[link.hrefStart - 1] === "<" ? 1 : 0);
  return LINK_ENDING.test(value.slice(destinationEnd)) ? link : undefined;
}
