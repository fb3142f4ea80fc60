import type { StructureParser } from "../formats/markdown/note-structure.ts";
import type { FileKind } from "../path/names.ts";

/** One text file, as a fact's function sees it. */
export interface FactInput {
  readonly path: string;
  readonly kind: FileKind;
  /** Exact, with any BOM. */
  readonly text: string;
  /** Only for a fact that needs `"parser"`. */
  readonly parse: StructureParser;
  /** Another fact of the same file. It must be among this one's needs. */
  get<Value>(fact: Fact<Value>): Value;
}

/** Why a fact is less than the whole truth about its file. Every scan for it, or for a fact that used it, reports this. */
export interface Flaw {
  /** What the report says before the number of such files. */
  readonly summary: string;
  readonly reason: string;
  /** True when an answer may be missing because of it. */
  readonly hidesAnswers: boolean;
}

/** Something that is derived from one file. The registry decides when it is computed and how long it is kept. */
export interface Fact<Value> {
  /** Unique among facts and indexes. */
  readonly name: string;
  /** Raise it whenever `derive` would give another value for some file, so that saved values are dropped. */
  readonly version: number;
  readonly needs: readonly (Fact<unknown> | "parser")[];
  /** For a large value that only feeds other facts and indexes: it is dropped along with the text. */
  readonly transient?: true;
  /**
   * A pure function of any text file. The value must survive a trip through JSON, and hold no slice of the text, which
   * would keep all of the text in memory: copy such a string with `detach`.
   */
  derive(file: FactInput): Value;
  flawOf?(value: Value): Flaw | undefined;
  /** True for a value that another try may better, as when time ran out. Such a value is not cached. */
  isProvisional?(value: Value): boolean;
}

export type Facts = readonly Fact<unknown>[];

export const defineFact = <Value>(fact: Fact<Value>): Fact<Value> => fact;

export const needsParser = ({ needs }: Fact<unknown>): boolean =>
  needs.some((need) => need === "parser" || needsParser(need));
