import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "@modelcontextprotocol/client";
import { Dice } from "../dice.ts";
import { writeFiles } from "../write-files.ts";
import { call } from "./clients.ts";

const LOGS = 20;
const COUNTERS = 10;

const logPath = (number: number) => `Load/Log ${number}.md`;
const counterPath = (number: number) => `Load/Counter ${number}.md`;

/** Mixed calls on notes that all clients share. It remembers each edit that the server confirmed. */
export class Workload {
  /** Writes that the server rightly refused, because another client had written since the read. */
  conflicts = 0;
  readonly #vault: string;
  readonly #queries: readonly string[];
  readonly #dice = new Dice(1);
  readonly #appended = Array.from({ length: LOGS }, (): string[] => []);
  readonly #increments = new Array<number>(COUNTERS).fill(0);
  #lines = 0;

  constructor(vault: string, queries: readonly string[]) {
    this.#vault = vault;
    this.#queries = queries;
    for (let number = 0; number < LOGS; number++) writeFiles(vault, { [logPath(number)]: "" });
    for (let number = 0; number < COUNTERS; number++) writeFiles(vault, { [counterPath(number)]: "0" });
  }

  get edits(): number {
    return this.#appended.flat().length + this.#increments.reduce((sum, count) => sum + count);
  }

  /** One job: of ten, one appends, one reads and rewrites, and eight only read. */
  run(client: Client): Promise<unknown> {
    const dice = this.#dice;
    const search = () => call(client, "search_text", { query: dice.pick(this.#queries) });
    const read = () => call(client, "vault_read", { path: logPath(dice.below(LOGS)) });
    return dice.pick<() => Promise<unknown>>([
      () => this.#append(client, dice.below(LOGS)),
      () => this.#increment(client, dice.below(COUNTERS)),
      search,
      search,
      search,
      read,
      read,
      () => call(client, "vault_list", { path: "Load" }),
      () => call(client, "tag_list", {}),
      () => call(client, "link_graph", { path: logPath(dice.below(LOGS)) }),
    ])();
  }

  async #append(client: Client, number: number): Promise<void> {
    const line = `line${this.#lines++}`;
    await call(client, "vault_append", { path: logPath(number), content: `${line}\n` });
    this.#appended[number]?.push(line);
  }

  async #increment(client: Client, number: number): Promise<void> {
    const path = counterPath(number);
    const { content, version } = await call<{ content: string; version: string }>(client, "vault_read", { path });
    try {
      await call(client, "vault_write", { path, content: String(Number(content) + 1), ifMatch: version });
      this.#increments[number] = (this.#increments[number] ?? 0) + 1;
    } catch (error) {
      if (!String(error).includes("vault_mutation.version_conflict")) throw error;
      this.conflicts++;
    }
  }

  /** The notes on disk that do not hold exactly the confirmed edits. */
  wrongNotes(): string[] {
    const text = (path: string) => readFileSync(join(this.#vault, path), "utf8");
    const sorted = (lines: readonly string[]) => lines.filter(Boolean).sort().join();
    return [
      ...this.#appended.flatMap((lines, n) =>
        sorted(text(logPath(n)).split("\n")) === sorted(lines) ? [] : logPath(n),
      ),
      ...this.#increments.flatMap((count, n) => (Number(text(counterPath(n))) === count ? [] : counterPath(n))),
    ];
  }
}
