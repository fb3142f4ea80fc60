import { once } from "node:events";
import type { Writable } from "node:stream";
import type { CallRecord } from "@vault/mcp";
import { CommandError, messageOf } from "./command-error.ts";
import { printable } from "./terminal.ts";

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const DAYS_KEPT = 7;

/** Lines for stderr and, if given, a file. Callers pass names, codes and times: never arguments or note text. */
export class Log {
  readonly #least: number;
  readonly #file: Writable | undefined;

  constructor(level: LogLevel, file?: Writable) {
    this.#least = LOG_LEVELS.indexOf(level);
    this.#file = file;
  }

  write(level: Exclude<LogLevel, "silent">, message: string): void {
    if (LOG_LEVELS.indexOf(level) < this.#least) return;
    const line = `${new Date().toISOString()} ${level} ${printable(message)}\n`;
    process.stderr.write(line);
    if (this.#file?.writable) this.#file.write(line);
  }

  readonly onCall = ({ tool = "(unknown tool)", milliseconds, errorCode, cause }: CallRecord): void => {
    const summary = `${tool} ${errorCode ?? "ok"} ${Math.round(milliseconds)} ms`;
    if (cause === undefined) this.write("debug", summary);
    else this.write("error", `${summary}: ${origin(cause)}`);
  };

  async close(): Promise<void> {
    if (this.#file?.writable) await new Promise((resolve) => this.#file?.end(resolve));
  }
}

/** Where an error came from, without its message, which may quote a note. */
function origin(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const frames = (error.stack ?? "").split("\n").slice(error.message.split("\n").length);
  return [error.name, (error as NodeJS.ErrnoException).code ?? "", ...frames.slice(0, 5)]
    .map((part) => String(part).trim())
    .filter(Boolean)
    .join(" ");
}

export async function openLog(level: LogLevel, directory: string | undefined): Promise<Log> {
  if (directory === undefined) return new Log(level);
  const { createStream } = await import("rotating-file-stream");
  const file = createStream("vault-mcp.log", {
    path: directory,
    interval: "1d",
    intervalBoundary: true,
    initialRotation: true,
    maxFiles: DAYS_KEPT - 1,
    history: ".vault-mcp-logs",
    mode: 0o600,
  });
  await once(file, "open").catch((error) => {
    throw new CommandError(`Cannot write logs in ${directory}: ${messageOf(error)}`);
  });
  const log = new Log(level, file);
  file.on("error", (error) => log.write("warn", `The log file is no longer written: ${error.message}`));
  return log;
}
