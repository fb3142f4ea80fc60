/** A `.base` file or a `base` block, with its expressions still as text. */
export interface Base {
  readonly filter: Filter;
  readonly formulas: ReadonlyMap<string, string>;
  /** The base's own summaries, by name. */
  readonly summaries: ReadonlyMap<string, string>;
  /** By canonical property id. */
  readonly displayNames: ReadonlyMap<string, string>;
  /** At least one. */
  readonly views: readonly View[];
}

export interface View {
  readonly name: string;
  readonly filter: Filter;
  /** The property ids of the columns, as written. */
  readonly order: readonly string[];
  readonly sort: readonly SortRule[];
  /** Infinite when there is none. */
  readonly limit: number;
  readonly groupBy: SortRule | undefined;
  /** From property id to the name of a summary. */
  readonly summaries: ReadonlyMap<string, string>;
}

export interface SortRule {
  readonly property: string;
  readonly direction: 1 | -1;
}

export type Filter = Statement | { readonly operator: "and" | "or" | "not"; readonly operands: readonly Filter[] };

export interface Statement {
  readonly source: string;
  /** Where it stands in the YAML, such as `views[0].filters.and[1]`. */
  readonly place: string;
}
