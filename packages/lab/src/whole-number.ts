import { InvalidArgumentError } from "commander";

/** Parses the value of a command's option. */
export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}
