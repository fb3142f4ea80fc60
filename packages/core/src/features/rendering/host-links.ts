import { applySplices, type Splice } from "../../base/span.ts";
import { parseLinkTarget } from "../../formats/markdown/link-target.ts";
import type { Link, StructureParser } from "../../formats/markdown/note-structure.ts";
import { labelEnd } from "../../formats/markdown/structure/link-syntax.ts";
import { linkableHeading } from "../../graph/anchors.ts";
import { followRelative, isRelative, type Resolver } from "../../graph/resolver.ts";
import { folderOf, kindOf, nameOf, stemOf } from "../../path/names.ts";
import { contained, inCell, literal } from "./markdown.ts";

/** What a wikilink's target or label cannot hold. */
const BREAKS_WIKILINK = /\[\[|\]\]|^\[|[\]\\]$|[`\r\n]|%%/;

const encodePath = (path: string): string =>
  path.replace(/[\s%<>\\`|[\]]/g, encodeURI).replace(/[()]/g, (mark) => (mark === "(" ? "%28" : "%29"));

const shownSubpath = (subpath: string): string[] => subpath.split("#").filter(Boolean);

/** Writes links that lead to the right file from the host, which is the file that is being rendered. */
export class HostLinks {
  readonly #host: string;
  readonly #resolver: Resolver;
  readonly #parse: StructureParser;

  constructor(host: string, resolver: Resolver, parse: StructureParser) {
    this.#host = host;
    this.#resolver = resolver;
    this.#parse = parse;
  }

  /** A link by a file's whole path, which shows its name unless it has a label. The subpath starts with `#`. */
  to(path: string, subpath = "", label?: string): string {
    const target = this.#targetFor(path);
    const name = kindOf(path) === "note" ? stemOf(path) : nameOf(path);
    const shown = label || [name, ...shownSubpath(subpath)].join(" > ");
    const href = target + subpath;
    if (href.includes("|") || BREAKS_WIKILINK.test(href) || BREAKS_WIKILINK.test(shown)) {
      return `[${literal(shown)}](${encodePath(href)})`;
    }
    return shown === href ? `[[${href}]]` : `[[${href}|${shown}]]`;
  }

  /** A link to a note's heading, or to the note if there is none. */
  toHeading(path: string, heading = ""): string {
    const linkable = linkableHeading(heading);
    return this.to(path, linkable && `#${linkable}`);
  }

  /** Markdown that was written in the note `source`, as a value on one line of the host. Only attachments stay embeds. */
  adopt(markdown: string, source: string): string {
    const value = contained(markdown);
    if (!/\[\[|\]\(/.test(value) || (source === this.#host && !value.includes("!["))) return value;
    // After a word, nothing in the value opens a block.
    const text = `x ${value}`;
    const splices = this.#parse(text).links.flatMap((link) => {
      const path = link.embed ? this.#resolver.resolve(parseLinkTarget(link.href, link.syntax).target, source) : "";
      const mark = path && kindOf(path) !== "attachment" ? [{ start: link.start, end: link.start + 1, text: "" }] : [];
      return [...mark, ...this.repair(text, link, source, false)];
    });
    return applySplices(text, splices).slice(2);
  }

  /** Lines of Markdown that were written in the file `source`, with their links leading from the host. */
  adoptBlocks(markdown: string, source: string): string {
    if (source === this.#host || !markdown.includes("[")) return markdown;
    const splices = this.#parse(markdown).links.flatMap((link) => this.repair(markdown, link, source, false));
    return applySplices(markdown, splices);
  }

  /** What makes a link in a text of the note `source` lead to the same file from the host, and show the same words. */
  repair(text: string, link: Link, source: string, isInTable: boolean): Splice[] {
    if (source === this.#host) return [];
    const { syntax, href, hrefStart, start, end } = link;
    const { target, subpath } = parseLinkTarget(href, syntax);
    const newTarget = this.#retarget(target, source);
    if (syntax === "reference") {
      // Its definition may lie outside what is embedded, or lose against one of the host's.
      const close = labelEnd(text, link);
      const destination = `(${encodePath((newTarget ?? target) + subpath)})`;
      return close === undefined ? [] : [{ start: close + 1, end, text: destination }];
    }
    if (newTarget === undefined) return [];
    const hrefEnd = hrefStart + href.length;
    if (syntax !== "wikilink") return [{ start: hrefStart, end: hrefEnd, text: encodePath(newTarget + subpath) }];
    const written = text.slice(hrefEnd, end - 2).replace(/^\s*\\?\|?/, "");
    const label = written || (link.embed ? "" : shownSubpath(href).join(" > "));
    const inside = newTarget + subpath + (label && `|${label}`);
    const repaired = /[|]|\[\[|\]\]/.test(newTarget)
      ? `[${literal(label)}](${encodePath(newTarget + subpath)})`
      : `[[${inside}]]`;
    return [{ start: start + Number(link.embed), end, text: isInTable ? inCell(repaired) : repaired }];
  }

  /** Undefined where the target means the same in both notes. */
  #retarget(target: string, source: string): string | undefined {
    const meant = this.#resolver.resolve(target, source);
    const isSame = isRelative(target)
      ? folderOf(source) === folderOf(this.#host)
      : meant === this.#resolver.resolve(target, this.#host);
    if (isSame) return undefined;
    if (meant !== undefined) return this.#targetFor(meant);
    return isRelative(target) ? `/${followRelative(folderOf(source), target)}` : undefined;
  }

  #targetFor(path: string): string {
    const short = kindOf(path) === "note" ? path.slice(0, -".md".length) : path;
    return this.#resolver.resolve(short, this.#host) === path ? short : path;
  }
}
