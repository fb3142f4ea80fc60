import { VaultError } from "@vault/core";
import { type Command, CommanderError } from "commander";
import { CommandError, EXIT, messageOf } from "./command-error.ts";
import { printFailure } from "./terminal.ts";

function report(error: unknown, command: string): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  printFailure(messageOf(error), command);
  if (error instanceof CommandError) return error.exitCode;
  return error instanceof VaultError && error.code === "vault_open.invalid_option" ? EXIT.usage : EXIT.failed;
}

/** Runs the command line, and ends the process. */
export async function runProgram(program: Command): Promise<void> {
  // A reader that has gone, such as `head`, is no failure.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    // Left to find the arguments itself, Commander takes the script's path for one under Electron, as in Claude Desktop.
    await program.parseAsync(process.argv);
  } catch (error) {
    process.exitCode = report(error, program.name());
  }
  // Work that was cancelled, or a pipe that the client holds open, must not keep the process alive.
  process.stdout.write("", () => process.exit());
}
