import type { CatalogFile } from "../../catalog/catalog-file.ts";
import type { Note } from "../../catalog/note.ts";
import type { SearchDocument } from "./search-document.ts";
import { type SearchIndex, UNINDEXED } from "./search-index.ts";

export type Source = Note | CatalogFile;

/**
 * The documents of one search, in path order, with what a search needs of each in flat arrays. Following a pointer for
 * every note would cost more than all the rest of an indexed search.
 */
export class Corpus {
  readonly sources: readonly Source[];
  readonly index: SearchIndex | undefined;
  readonly documents: SearchDocument[] = [];
  readonly slots: Int32Array;
  readonly lengths: Uint32Array;
  readonly totalLength: number = 0;
  readonly unindexedLength: number = 0;

  /** Sources that an earlier corpus on the same index holds are copied from there. */
  constructor(
    sources: readonly Source[],
    documentOf: (source: Source) => SearchDocument,
    index: SearchIndex | undefined,
    earlier: Corpus | undefined,
  ) {
    this.sources = sources;
    this.index = index;
    this.slots = new Int32Array(sources.length);
    this.lengths = new Uint32Array(sources.length);
    const known = earlier && earlier.index === index ? earlier.sources : [];
    for (let position = 0, old = 0; position < sources.length; position++) {
      const source = sources[position] as Source;
      while (old < known.length && known[old] !== source && (known[old] as Source).path <= source.path) old++;
      if (earlier && known[old] === source) {
        this.documents.push(earlier.documents[old] as SearchDocument);
        this.slots[position] = earlier.slots[old] as number;
        this.lengths[position] = earlier.lengths[old++] as number;
      } else {
        const document = documentOf(source);
        this.documents.push(document);
        this.slots[position] = index?.slotOf(document) ?? UNINDEXED;
        this.lengths[position] = document.text.length;
      }
      this.totalLength += this.lengths[position] as number;
      if (this.slots[position] === UNINDEXED) this.unindexedLength += this.lengths[position] as number;
    }
  }
}
