import { VaultError } from "../base/vault-error.ts";
import type { CatalogFile } from "../catalog/catalog-file.ts";
import type { Snapshot } from "../catalog/snapshot.ts";
import type { StructureParser } from "../formats/markdown/note-structure.ts";
import { notFound } from "../store/read-errors.ts";
import type { FileStat } from "../store/store-reader.ts";
import type { FoundFile } from "../store/vault-files.ts";
import { CacheWriter, WORTH_CACHING } from "./cache-writer.ts";
import { type Fact, type Facts, needsParser } from "./fact.ts";
import { FactFetcher } from "./fact-fetcher.ts";
import { IndexKeeper } from "./index-keeper.ts";
import { Note, NoteWithText } from "./note.ts";
import type { RegistryPorts } from "./ports.ts";

/** The owner of all that a vault derives from its files. It decides when each fact is computed, and frees them all. */
export class FactRegistry {
  /** Filled in by whoever opens the vault, before its first call. */
  readonly ports: RegistryPorts = {};
  readonly writer: CacheWriter;
  readonly fetcher: FactFetcher;
  readonly indexes: IndexKeeper;
  /** What the last scan with each choice of facts and kinds found, so that the next one loads only what has changed. */
  readonly scans = new Map<string, ScanProgress>();
  readonly #loadParser: () => Promise<StructureParser>;

  readonly #askedFor = new Set<Fact<unknown>>();
  readonly #remembered = new Map<string, { readonly inputs: readonly unknown[]; readonly value: unknown }>();
  #loadingParser: Promise<StructureParser> | undefined;
  #parser: StructureParser | undefined;

  constructor(loadParser: () => Promise<StructureParser>, takeSnapshot: () => Promise<Snapshot>) {
    this.#loadParser = loadParser;
    this.writer = new CacheWriter(this.ports, takeSnapshot);
    this.fetcher = new FactFetcher({
      ports: this.ports,
      writer: this.writer,
      askedFor: this.#askedFor,
      noteOf: (file) => this.noteOf(file),
      noteFor: this.#register,
      lacking: (files, facts) => this.lacking(files, facts),
    });
    this.indexes = new IndexKeeper({
      ports: this.ports,
      writer: this.writer,
      noteFor: this.#register,
      open: (note, facts) => this.open(note, facts),
    });
  }

  async parser(): Promise<StructureParser> {
    this.#loadingParser ??= this.#loadParser();
    this.#parser = await this.#loadingParser;
    return this.#parser;
  }

  /** The note of a file that has been read. */
  noteOf(file: CatalogFile): Note | undefined {
    return file.derived as Note | undefined;
  }

  /** Whether this fact has been asked for yet. */
  isInUse(fact: Fact<unknown>): boolean {
    return this.#askedFor.has(fact);
  }

  /** How many of these files have each fact, by its name. */
  count(files: readonly CatalogFile[]): Record<string, number> {
    const notes = files.flatMap((file) => this.noteOf(file) ?? []);
    return Object.fromEntries(
      [...this.#askedFor].map((fact) => [fact.name, notes.filter((note) => note.has(fact)).length]),
    );
  }

  /** The file's note, if it has these facts already. */
  noteWith(file: CatalogFile, facts: Facts): Note | undefined {
    const known = this.noteOf(file);
    for (const fact of facts) if (!known?.has(fact)) return undefined;
    return known;
  }

  /** The files whose notes do not have all of these facts yet. */
  lacking(files: readonly CatalogFile[], facts: Facts): CatalogFile[] {
    return files.filter((file) => !this.noteWith(file, facts));
  }

  /** The file's note with these facts. Its text is read only if one of them is missing. */
  async load(file: CatalogFile, facts: Facts): Promise<Note | VaultError> {
    const known = this.noteWith(file, facts);
    if (known) return known;
    const opened = await this.#open(file, facts);
    return opened instanceof VaultError ? opened : opened.lasting;
  }

  /**
   * The note with its text and these facts. If the text has to be read again and the file has changed, this is the
   * newer version, whose `lasting` is another note: take facts and offsets from the result, and not from `note`.
   */
  async open(note: Note, facts: Facts): Promise<NoteWithText | VaultError> {
    if (note instanceof NoteWithText) return this.#complete(note, facts);
    return note.file ? this.#open(note.file, facts, note) : notFound(note.path);
  }

  /** As {@link open} without waiting; undefined if that would have to read or derive anything. */
  openAtOnce(note: Note, facts: Facts): NoteWithText | undefined {
    const text = note.file?.cachedText;
    if (text === undefined || !facts.every((fact) => note.has(fact))) return undefined;
    return new NoteWithText(note, text, this.#parse);
  }

  /** A note of a text that was read outside the catalog, or is about to be written. Its facts are not kept. */
  noteFrom(
    { path, stat, text }: FoundFile & { readonly text: string },
    facts: Facts = [],
    parse = this.#parse,
  ): Promise<NoteWithText> {
    return this.#complete(new NoteWithText(new Note(path, stat), text, parse), facts);
  }

  /** Keeps a fact that was slow to derive from a file's bytes, which `readBytes` gave. It is worth caching on its own. */
  supply<Value>(file: CatalogFile, fact: Fact<Value>, value: Value): void {
    const flaw = fact.flawOf?.(value);
    this.#register(file).keep(fact, value, flaw && [flaw]);
    this.#askedFor.add(fact);
    this.writer.changed(fact.name, WORTH_CACHING);
  }

  /** The value that `make` last gave under this name, for as long as the inputs are the same objects. */
  remember<Value>(name: string, inputs: readonly unknown[], make: () => Value): Value {
    const known = this.#remembered.get(name);
    if (known?.inputs.every((input, at) => input === inputs[at])) return known.value as Value;
    const value = make();
    this.#remembered.set(name, { inputs, value });
    return value;
  }

  /** Stops work in the background, saves what is worth it, and lets go of every index and scan. Facts go with the catalog's files. */
  async close(): Promise<void> {
    this.ports.threads?.close();
    this.ports.threads = undefined;
    await this.indexes.stop();
    await this.writer.close();
    this.indexes.clear();

    for (const held of [this.scans, this.#askedFor, this.#remembered]) held.clear();
  }

  readonly #parse: StructureParser = (text) => {
    if (!this.#parser) throw new Error("The parser is not loaded. Name the facts that need it when you open the note.");
    return this.#parser(text);
  };

  async #open(file: CatalogFile, facts: Facts, given?: Note): Promise<NoteWithText | VaultError> {
    const read = await file.readText();
    if (read instanceof VaultError) return read;
    const note = read.newerStat ? newerNote(file, read.newerStat) : (given ?? this.#register(file));
    for (const fact of facts) {
      if (fact.transient || note.has(fact)) continue;
      this.#askedFor.add(fact);
      this.writer.changed(fact.name);
    }
    return this.#complete(new NoteWithText(note, read.text, this.#parse), facts);
  }

  readonly #register = (file: CatalogFile): Note => {
    file.derived ??= new Note(file.path, file.stat, file);
    return file.derived as Note;
  };

  async #complete(note: NoteWithText, facts: Facts): Promise<NoteWithText> {
    if (!this.#parser && facts.some((fact) => !note.has(fact) && needsParser(fact))) await this.parser();
    for (const fact of facts) note.get(fact);
    return note;
  }
}

/** For a text that is newer than its catalog file. It is not registered, so its facts go when the caller drops it. */
const newerNote = (file: CatalogFile, stat: FileStat): Note => new Note(file.path, stat, file);

/** What a scan found, from which the next one with the same facts and kinds goes on. */
export interface ScanProgress {
  readonly files: readonly CatalogFile[];
  readonly notes: readonly Note[];
  /** The files that had something to report, or were not reached in time. Each scan tries them again. */
  readonly troubled: readonly CatalogFile[];
}
