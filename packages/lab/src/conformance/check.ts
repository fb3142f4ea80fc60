export interface Subject {
  /** A copy of the vault, which the check may change. */
  readonly folder: string;
  /** What the Obsidian app reported for this vault, as parsed JSON. */
  readonly recorded: unknown;
}

export interface Findings {
  readonly counts: Readonly<Record<string, number>>;
  readonly mismatches: readonly string[];
  /** What the vault or the recording itself explains. Listed, but no failure. */
  readonly remarks?: readonly string[];
}

/** Each file in `checks/` exports one as `check`, and is named for it. */
export interface Check {
  /** Runs only when answers recorded from the app are given. */
  readonly needsRecording?: boolean;
  run(subject: Subject): Promise<Findings>;
}
