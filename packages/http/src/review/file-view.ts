import { LIMITS } from "@vault/core";
import { type Content, type Html, html, revealed, visible } from "../pages/index.ts";
import { type Row, readPart } from "./diff-rows.ts";
import { type FileChange, hunksOf } from "./file-changes.ts";
import { pager } from "./layout.ts";
import type { Visit } from "./visit.ts";

export const FILES_PER_PAGE = 25;

const ACTIONS = { create: "New file", edit: "Edited", move: "Moved here from ", delete: "Deleted" };
const SIGNS = {
  added: html`<span aria-hidden="true">+</span><span class="spoken">Added:</span>`,
  removed: html`<span aria-hidden="true">−</span><span class="spoken">Removed:</span>`,
  kept: "",
  remark: html`<span aria-hidden="true">⋯</span>`,
};

export interface FilePage<File> {
  /** The files on this page. Each has its heading, which takes a tag, and its content. */
  readonly shown: readonly { readonly file: File; heading(tag?: Content): Html; readonly content: Content }[];
  /** Whether every line of every file is on this page. */
  readonly isWhole: boolean;
  readonly footer: Content;
}

/** The files that the address asks for: some from `offset` on, each with its first part, or one `part` of one `file`. */
export function pageOfFiles<File extends FileChange>(visit: Visit, files: readonly File[]): FilePage<File> {
  const single = visit.number("file");
  const offset = single ?? visit.number("offset") ?? 0;
  const part = single === undefined ? 0 : (visit.number("part") ?? 0);
  const deadline = performance.now() + LIMITS.reviewMarkTime.value;
  const shown = files.slice(offset, offset + (single === undefined ? FILES_PER_PAGE : 1)).map((file, index) => {
    const { rows, parts } = readPart(hunksOf(file), part, deadline);
    const toPart = (number: number, text: string) =>
      html`<a href="${visit.here({ offset: undefined, file: offset + index, part: number })}">${text}</a>`;
    const partLinks = html`<div class="pager">${part > 0 && toPart(part - 1, "Previous part")}
      <span class="muted">This long change has ${parts} parts. This is part ${part + 1}.</span>
      ${part + 1 < parts && toPart(part + 1, "Next part")}</div>`;
    const diff = parts > 0 ? html`<div class="diff">${rows.map(showRow)}</div>` : inWords(file);
    return { file, parts, heading: (tag?: Content) => heading(file, tag), content: [diff, parts > 1 && partLinks] };
  });
  const back = visit.here({ file: undefined, part: undefined, offset: offset - (offset % FILES_PER_PAGE) });
  return {
    shown,
    isWhole: shown.length === files.length && shown.every(({ parts }) => parts <= 1),
    footer:
      single === undefined
        ? pager(visit, files.length, FILES_PER_PAGE)
        : html`<p><a href="${back}">Back to all files</a></p>`,
  };
}

const heading = ({ path, action, from }: FileChange, tag: Content): Html =>
  html`<div class="row"><h2>${visible(path)} <small>${ACTIONS[action]}${from !== undefined && visible(from)}</small></h2>${tag}</div>`;

function inWords({ action, diff }: FileChange): Html {
  if (diff === undefined)
    return html`<p class="muted">Its content is binary or cannot be read, so it is not shown.</p>`;
  return html`<p class="muted">${action === "create" || action === "delete" ? "The file is empty." : "Its content stays the same."}</p>`;
}

function showRow({ kind, number, text, marks }: Row): Html {
  const pieces: Content[] = [];
  let end = 0;
  for (const [from, to] of marks.filter(([from, to]) => to > 0 && from < text.length)) {
    const start = Math.max(from, 0);
    const words = revealed(text.slice(start, to));
    pieces.push(
      revealed(text.slice(end, start)),
      kind === "added" ? html`<ins>${words}</ins>` : html`<del>${words}</del>`,
    );
    end = to;
  }
  return html`<div class="${kind}"><span>${number}</span><span>${SIGNS[kind]}</span><span>${pieces}${revealed(text.slice(end))}</span></div>`;
}
