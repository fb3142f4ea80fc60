import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { CommandError } from "@vault/command";
import * as v from "valibot";

const FORMAT = 1;
const EXTENSION = ".json";

/** The name under which a record is kept. It is safe as a file's name, and does not give away a key that is a secret. */
export const recordName = (key: string): string => createHash("sha256").update(key).digest("hex");

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ENOENT";

/**
 * Records that only this user can read, one in each file. Nothing is kept in memory and each write is one rename, so
 * several processes share a folder without a lock, and each sees the others' changes at once.
 */
export class RecordFolder<Value extends object> {
  readonly #directory: string;
  readonly #schema: v.GenericSchema<unknown, Value>;

  constructor(directory: string, schema: v.GenericSchema<unknown, Value>) {
    this.#directory = directory;
    this.#schema = schema;
  }

  /** Throws for a record that is damaged or of a later format, since guessing could let the wrong person in. */
  read(name: string): Value | undefined {
    const file = this.#fileOf(name);
    let stored: unknown;
    try {
      stored = JSON.parse(fs.readFileSync(file, "utf8"));
    } catch (error) {
      if (isMissing(error)) return undefined;
      if (!(error instanceof SyntaxError)) throw error;
    }
    const envelope = v.safeParse(v.object({ format: v.number(), record: v.optional(v.unknown()) }), stored);
    if (envelope.success && envelope.output.format > FORMAT) {
      throw new CommandError(`${file} was written by a later version of vault-mcp-http. Upgrade to use it.`);
    }
    const record = v.safeParse(this.#schema, envelope.success ? envelope.output.record : undefined);
    if (record.success) return record.output;
    throw new CommandError(`${file} is damaged. Restore it from a backup, or delete it.`);
  }

  write(name: string, record: Value): void {
    const file = this.#fileOf(name);
    const temporary = `${file}.${process.pid}.tmp`;
    fs.mkdirSync(this.#directory, { recursive: true, mode: 0o700 });
    try {
      fs.writeFileSync(temporary, `${JSON.stringify({ format: FORMAT, record })}\n`, { mode: 0o600, flush: true });
      fs.renameSync(temporary, file);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  }

  remove(name: string): void {
    fs.rmSync(this.#fileOf(name), { force: true });
  }

  names(): string[] {
    const files = fs.existsSync(this.#directory) ? fs.readdirSync(this.#directory) : [];
    return files.filter((file) => /^\w+\.json$/.test(file)).map((file) => path.basename(file, EXTENSION));
  }

  /** When the record was last written or touched. */
  touchedAt(name: string): Date | undefined {
    return fs.statSync(this.#fileOf(name), { throwIfNoEntry: false })?.mtime;
  }

  /** Unlike a write, this cannot bring back a record that another process has just removed. */
  touch(name: string): void {
    try {
      fs.utimesSync(this.#fileOf(name), new Date(), new Date());
    } catch (error) {
      if (!isMissing(error)) throw error;
    }
  }

  /** Removes the records that were touched longest ago, until at most `count` are left. */
  keepNewest(count: number): void {
    const names = this.names();
    if (names.length <= count) return;
    const dated = names.map((name) => ({ name, time: this.touchedAt(name)?.getTime() ?? 0 }));
    for (const { name } of dated.sort((a, b) => b.time - a.time).slice(count)) this.remove(name);
  }

  #fileOf(name: string): string {
    return path.join(this.#directory, name + EXTENSION);
  }
}
