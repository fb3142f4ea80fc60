import { runProgram } from "@vault/command";
import { createProgram } from "./program.ts";

/** Runs the command line, and ends the process. `entryFile` is the file that was started. */
export const runCommand = (entryFile: URL): Promise<void> =>
  runProgram(createProgram().setOptionValue("workerFile", entryFile));
