import { setTimeout } from "node:timers/promises";
import { callTool } from "../call-tool.ts";
import { SERVER_FILE, startServer } from "../start-server.ts";

export interface Writer {
  /** Resolves when the server acknowledges the change. */
  change(tool: string, args: Record<string, unknown>): Promise<void>;
  /** The paths of the notes that hold a word, in path order. */
  search(word: string): Promise<string[]>;
  /** Sends the signals a moment apart, and resolves when the server has ended. */
  kill(signals: readonly NodeJS.Signals[]): Promise<void>;
  close(): Promise<void>;
}

/** A real server that may change this vault. */
export async function startWriter(vault: string, stateDirectory: string): Promise<Writer> {
  const flags = ["--state-dir", stateDirectory, "--if-match", "overwrite"];
  const server = await startServer(process.execPath, [SERVER_FILE, vault, ...flags]);
  const { client, pid } = server;
  const ended = new Promise<void>((resolve) => {
    client.onclose = resolve;
  });
  return {
    change: (tool, args) => callTool(server, tool, args),
    async search(word) {
      const request = { query: `content:${word}`, sort: "path", limit: 100 };
      const [{ results }] = await Promise.all([
        callTool<{ results: { path: string }[] }>(server, "search_text", request),
        // Tags and passages set the other threads and entries of the cache to work.
        callTool(server, "tag_list", {}),
        callTool(server, "search_passages", { query: word }),
      ]);
      return results.map(({ path }) => path);
    },
    async kill(signals) {
      for (const signal of signals) {
        if (client.transport) process.kill(pid, signal);
        await setTimeout(1);
      }
      return ended;
    },
    close: () => client.close(),
  };
}
