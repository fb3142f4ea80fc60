export const EXIT = { failed: 1, usage: 2 } as const;

/** Ends the command with one line on stderr. Unlike an error for a client, it may name an absolute path. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.failed) {
    super(message);
    this.exitCode = exitCode;
  }
}

export const usageError = (message: string): CommandError => new CommandError(message, EXIT.usage);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
