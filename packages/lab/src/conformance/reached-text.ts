// Says what text a link reaches, with a parser and rules of its own, so that it can judge the library's planners.
import { fromMarkdown } from "mdast-util-from-markdown";

const FRONTMATTER = /^\uFEFF?---[ \t]*\n(?:[\s\S]*?\n)??---[ \t]*(?:\n|$)/;
const DEFINITION = /^ {0,3}\[[^\]]+\]:/;

/** A line without what a repair may change in it: the targets of links, and the suffixes of labels and block ids. */
export const wordsOf = (line: string): string =>
  line
    .replace(/\[\[(?:(?!\[\[|\]\])[^|])*/g, "[[")
    .replace(/\]\((?!\w+:)(?:[^()]|\([^()]*\))*\)/g, "]()")
    .replace(/\b(src|href)=(["'])(?!\w+:).*?\2/g, "$1=")
    .replace(/^( {0,3}\[[^^][^\]]*\]: *)(?!\w+:)\S+/, "$1")
    .replace(/(?:-\d+)+\]/g, "]")
    .replace(/\[([^\]]+)\]\[\1?\]/g, "[$1]")
    .replace(/\\\[/g, "[")
    .replace(/(\^[a-z\d-]+?)(?:-\d+)*\s*$/i, "$1")
    .replace(/^ {0,3}#{1,6}\s+/, "")
    .trim();

const fold = (heading: string): string =>
  heading
    .replace(/[!"#$%&()*+,./:;<=>?@[\\\]^`{|}~\s]+/g, " ")
    .trim()
    .normalize()
    .toLowerCase();

interface Heading {
  readonly level: number;
  readonly text: string;
  /** From 0. */
  readonly line: number;
  /** How many lines its text has. Only an underlined heading can have several. */
  readonly height: number;
}

/** One text of a note. */
export class ReadNote {
  readonly lines: readonly string[];
  /** How many lines its frontmatter has. */
  readonly headLines: number;
  #headings: Heading[] | undefined;

  constructor(exactText: string) {
    const text = exactText.replace(/^\uFEFF/, "").replace(exactText.includes("\n") ? /\r\n/g : /\r/g, "\n");
    this.lines = text.split("\n");
    this.headLines = FRONTMATTER.exec(text)?.[0].trimEnd().split("\n").length ?? 0;
  }

  get body(): string[] {
    return this.lines.slice(this.headLines);
  }

  /** The body with each heading on one line, as it has to be once it is lowered. */
  get bodyWithJoinedHeadings(): string[] {
    const lines = [...this.lines];
    for (const { line, height } of this.headings) {
      lines[line] = lines
        .slice(line, line + height)
        .map((part) => part.trim())
        .join(" ");
      lines.fill("", line + 1, line + height);
    }
    return lines.slice(this.headLines);
  }

  get headings(): readonly Heading[] {
    if (this.#headings) return this.#headings;
    const source = this.body
      .join("\n")
      .replace(/^%%[\s\S]*?(?:%%|$(?![\s\S]))/gm, (comment) => comment.replace(/.+/g, ""));
    this.#headings = fromMarkdown(source).children.flatMap((node) => {
      if (node.type !== "heading") return [];
      const line = this.headLines + (node.position?.start.line ?? 1) - 1;
      const height = Math.max(1, (node.position?.end.line ?? 1) - (node.position?.start.line ?? 1));
      return {
        level: node.depth,
        line,
        height,
        text: (this.lines[line] ?? "").replace(/^\s*#+\s*|\s+#+\s*$/g, "").trim(),
      };
    });
    return this.#headings;
  }

  /** The words of a block's last line, or of a heading and its own lines. Undefined if the subpath reaches nothing. */
  reach(subpath: string): string[] | undefined {
    const steps = subpath.split("#").filter(Boolean);
    if (steps.length === 1 && steps[0]?.startsWith("^")) return this.#block(steps[0].toLowerCase());
    let found: Heading | undefined;
    for (const step of steps) {
      const { line = -1, level = 0 } = found ?? {};
      found = this.headings.find((next) => next.line > line && next.level > level && fold(next.text) === fold(step));
      if (!found) return undefined;
    }
    if (!found) return undefined;
    const own = this.lines.slice(found.line, this.headings[this.headings.indexOf(found) + 1]?.line);
    // Definitions and a board's settings close a section, and may go elsewhere.
    const closing = own.findIndex((line) => DEFINITION.test(line) || line.startsWith("%% kanban:settings"));
    return (closing < 0 ? own : own.slice(0, closing)).map(wordsOf).filter(isText);
  }

  #block(marker: string): string[] | undefined {
    const at = this.lines.findLastIndex((line) => line.trimEnd().toLowerCase().split(/\s/).at(-1) === marker);
    if (at < 0) return undefined;
    const standsAlone = this.lines[at]?.trim().toLowerCase() === marker;
    return [wordsOf((standsAlone ? this.lines.slice(0, at).findLast((line) => line.trim()) : this.lines[at]) ?? "")];
  }
}

/** Not blank, and no rule or underline. */
export const isText = (words: string): boolean => !/^[-=*\s]*$/.test(words);

/** A line, and what it was if it is a heading that has been given a suffix. */
export const withoutSuffix = (words: string): string =>
  words.replace(/ \((?:[^()]|\([^()]*\))*\)(?=(?: \^\S+| #+)?$)/, "");

/** Text may have been added below what was reached. */
export const startsAlike = (before: readonly string[], after: readonly string[] | undefined): boolean =>
  before.every((words, at) => after?.[at] !== undefined && [after[at], withoutSuffix(after[at])].includes(words));
