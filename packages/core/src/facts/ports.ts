import type { Call } from "../base/call.ts";
import type { Packed, PackedFiles } from "./packed.ts";

/** Named entries that outlast the process. It may lose any of them at any time. */
export interface Cache {
  /** What was last written under this name; undefined if that is missing or damaged. It never fails. */
  read(name: string): Promise<unknown>;
  /**
   * Replaces an entry at once with a value that survives a structured clone. If the cache is cleared, by any process,
   * after `make` has begun, the value is not kept. So `make` has to look at the vault itself.
   */
  write(name: string, make: () => Promise<unknown>): Promise<void>;
  /** Removes every entry of the vault, also those of servers that hide other folders. */
  clear(): Promise<void>;
}

/** Derives registered facts, or builds a registered index, of the files that still have these stamps. */
export type Job = { readonly files: PackedFiles } & (
  | { readonly facts: readonly string[] }
  | { readonly index: string }
);

/** A thread that reads the vault's files by itself. */
export interface Thread {
  /** Jobs run in turn. Gives what was asked for, in that order, or undefined if the thread has failed or was closed. */
  run(job: Job, onProgress?: Call["onProgress"]): Promise<Packed[] | undefined>;
  close(): void;
}

/** Which pages of a PDF to read. Reading ends with the page that passes either bound. */
export interface PdfJob {
  readonly bytes: Uint8Array;
  readonly startPage: number;
  readonly endPage: number;
  readonly characters: number;
  readonly milliseconds: number;
}

export interface PdfPageText {
  readonly text: string;
  /** Some of its content or one of its fonts could not be decoded. */
  readonly isDamaged: boolean;
}

export interface PdfReading {
  /** Zero if the file could not be opened. */
  readonly totalPages: number;
  /** From `startPage` on, without a gap. */
  readonly pages: readonly PdfPageText[];
  /** Why the file could not be opened, or the page after these could not be read. */
  readonly fault?: "encrypted" | "damaged" | "time" | "memory" | "unavailable";
}

/** Reads PDFs in turn, in a thread with caps on time and memory. It fails only when the call is cancelled. */
export interface PdfReader {
  read(job: PdfJob, call: Call): Promise<PdfReading>;
}

export interface Threads {
  /** How many can work beside the main one without slowing it down. */
  readonly spare: number;
  /** For how long the main thread does shared work alone, in milliseconds, before a thread is worth starting. */
  readonly headStart: number;
  /** Undefined when no further thread can be started. */
  open(): Promise<Thread | undefined>;
  /** Each lane has a reader of its own, so that a call never waits behind work in the background. */
  pdfReader?(lane: "call" | "background"): Promise<PdfReader>;
  /** Ends every open thread. */
  close(): void;
}

/** Whatever they do not deliver is derived on the main thread. Only PDFs are never read there. */
export interface RegistryPorts {
  cache?: Cache | undefined;
  threads?: Threads | undefined;
}
