import { styleText } from "node:util";
import type { Call } from "@vault/core";

type Style = "bold" | "dim" | "green" | "yellow" | "red";

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}

/** Escapes control characters, so that a name from a file cannot break or reorder a line, or send the terminal a command. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (control) => {
    const code = control.charCodeAt(0);
    return `\\${code > 0xff ? "u" : "x"}${code.toString(16).padStart(2, "0")}`;
  });

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${paint("yellow", printable(message), process.stderr)}\n`);
}

export function printFailure(message: string, command = "vault-mcp"): void {
  process.stderr.write(`${paint("red", `${command}:`, process.stderr)} ${printable(message)}\n`);
}

/** Rows with their columns aligned. */
export function table(rows: readonly (readonly string[])[], indent = ""): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return cells
    .map((row) => (indent + row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")).trimEnd())
    .join("\n");
}

const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 20;

const bar = (share: number): string => `[${"#".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, ".")}]`;

/** Runs work with a progress bar on stderr, if that is a terminal. */
export async function withProgress<Result>(label: string, work: (call: Call) => Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work({});
  const onProgress = (done: number, total: number) =>
    process.stderr.write(
      `${CLEAR_LINE}${bar(Math.min(1, done / (total || 1)))} ${printable(label)}: ${done} of ${total}`,
    );
  try {
    return await work({ onProgress });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}

/** Into a pipe the diff goes exactly as it is, for `git apply`. */
export function printDiff(diff: string): void {
  const shown = (line: string) => {
    const text = line.replace(/\r$/, "").split("\t").map(printable).join("\t");
    return /^[+-]/.test(line) ? paint(line.startsWith("+") ? "green" : "red", text) : text;
  };
  process.stdout.write(process.stdout.isTTY ? diff.split("\n").map(shown).join("\n") : diff);
}
