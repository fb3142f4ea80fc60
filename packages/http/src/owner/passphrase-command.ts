import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { CommandError, print } from "@vault/command";
import { writePassphrase } from "./passphrase.ts";

async function askTwice(): Promise<string> {
  // Readline echoes what is typed to its output, so it gets one that leads nowhere.
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    process.stderr.write(prompt);
    const { done, value } = await lines.next();
    process.stderr.write("\n");
    if (done) throw new CommandError("Stopped. Nothing was changed.");
    return value;
  };
  try {
    const first = await ask("New passphrase: ");
    if (first === (await ask("The same again: "))) return first;
    throw new CommandError("The two differ. Nothing was changed.");
  } finally {
    terminal.close();
  }
}

/** Takes the passphrase from the terminal or a pipe. As an argument, it would show in `ps` and the shell's history. */
export async function setPassphrase(directory: string): Promise<void> {
  await writePassphrase(directory, process.stdin.isTTY ? await askTwice() : await text(process.stdin));
  print(`The passphrase is set, and kept as a hash in ${directory}. Any browser that was logged in is now logged out.`);
}
