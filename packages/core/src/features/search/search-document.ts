import type { CatalogFile } from "../../catalog/catalog-file.ts";
import type { Evaluation } from "../../engine/evaluation.ts";
import { Note, NoteWithText } from "../../facts/note.ts";
import type { Scan } from "../../facts/scan.ts";
import { canvasProse, type Prose } from "../../formats/canvas/canvas-prose.ts";
import type { Haystack } from "./language/haystack.ts";
import type { SearchMode } from "./language/parse-query.ts";
import { UNINDEXED } from "./search-index.ts";
import { type Part, partOf, titleOf } from "./searched-text.ts";

/** A catalog file stands for one that is found by its name alone. */
export type Searched = Note | CatalogFile;

/**
 * One file during one search. Most questions about it are answered by the index or by its facts. If one needs a text
 * that is not at hand, it is given an empty one and {@link lacksText} is set: drop the answer, open the note, and ask again.
 */
export class SearchDocument {
  readonly source: Searched;
  /** Its number in the index. */
  readonly slot: number;
  lacksText = false;
  readonly #mode: SearchMode;
  #prose: Prose | undefined;

  /** The source is not looked at here: following a pointer for every note would cost more than an indexed search. */
  constructor(source: Searched, mode: SearchMode, slot = UNINDEXED) {
    this.source = source;
    this.#mode = mode;
    // The index holds a canvas as the search language sees it, and the other modes search its JSON.
    this.slot = mode !== "obsidian" && source.kind === "canvas" ? UNINDEXED : slot;
  }

  get path(): string {
    return this.source.path;
  }

  get note(): Note | undefined {
    return this.source instanceof Note ? this.source : undefined;
  }

  get text(): string {
    const { source } = this;
    if (source instanceof NoteWithText) return (this.prose ?? source).text;
    this.lacksText = source instanceof Note;
    return "";
  }

  /** What is searched in place of a canvas's own text. */
  get prose(): Prose | undefined {
    const { source } = this;
    if (this.#mode === "obsidian" && source.kind === "canvas" && source instanceof NoteWithText)
      this.#prose ??= canvasProse(source.text);
    return this.#prose;
  }

  haystackOf(part: Part): Haystack {
    return part === "title" ? titleOf(this.source) : partOf(this.text, part);
  }

  /** This document with its text. The index knows nothing of a version that has come since the search began. */
  opened(note: NoteWithText): SearchDocument {
    return new SearchDocument(note, this.#mode, note.lasting === this.source ? this.slot : UNINDEXED);
  }
}

/** Visits every document under the time limit, and once more with its text if it turns out to need that. */
export async function visitDocuments(
  { scan, evaluation }: { scan: Scan; evaluation: Evaluation },
  sources: readonly Searched[],
  documentAt: (source: Searched, position: number) => SearchDocument,
  visit: (document: SearchDocument, position: number) => void,
): Promise<void> {
  const waiting: [SearchDocument, number][] = [];
  await evaluation.each(sources, (source, position) => {
    const known = documentAt(source, position);
    // One that the index lacks mostly needs its text. Taking that now spares a second visit, and garbage that lives long.
    const opened = known.slot === UNINDEXED && source instanceof Note && scan.openAtOnce(source);
    const document = opened ? known.opened(opened) : known;
    visit(document, position);
    if (document.lacksText) waiting.push([document, position]);
  });
  for await (const batch of scan.openEach(waiting, ([{ source }]) => source as Note)) {
    await evaluation.each(batch, ([note, [document, position]]) => visit(document.opened(note), position));
  }
}
