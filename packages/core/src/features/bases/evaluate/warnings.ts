const MOST_WARNINGS = 10;
const LONGEST_WARNING = 300;

/** What a result says about the faults of a base that do not stop it from running. */
export class Warnings {
  readonly #bySubject = new Map<string, string>();

  /** Only the first warning about a subject is kept. */
  add(subject: string, problem: string): void {
    if (this.#bySubject.has(subject) || this.#bySubject.size >= MOST_WARNINGS) return;
    this.#bySubject.set(subject, `${subject}: ${problem}`.slice(0, LONGEST_WARNING).toWellFormed());
  }

  get messages(): string[] {
    return [...this.#bySubject.values()];
  }
}
