/** The port for the folder that holds proposals. Names inside a proposal are relative, with `/`. */
export interface StagingArea {
  /** The names of its entries, in any order. */
  list(): Promise<string[]>;
  read(id: string, name: string): Promise<Uint8Array | undefined>;
  /** The only write. It adds files in the order given, and never replaces one. */
  add(id: string, files: ReadonlyMap<string, Uint8Array>): Promise<void>;
  /** Where a person finds this proposal and its vault. */
  placeOf(id: string): ApplyPlace;
}

export interface ApplyPlace {
  /** What the person will paste the command into. */
  readonly shell: "sh" | "powershell";
  /** All are absolute. */
  readonly vaultFolder: string;
  /** The folder of all proposals. */
  readonly stagingFolder: string;
  readonly proposalFolder: string;
}
