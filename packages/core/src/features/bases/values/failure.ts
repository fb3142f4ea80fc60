/** Thrown to fail one cell or one filter statement. It is no `Error`, since a stack for each row would be slow. */
export class Failure {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

/** Gives a failure as a value. */
export function attempt<Input, Output>(work: (input: Input) => Output, input: Input): Output | Failure {
  try {
    return work(input);
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}
