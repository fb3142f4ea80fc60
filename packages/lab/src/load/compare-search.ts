import { median, timed } from "../benchmark/timing.ts";
import { scratchFolder } from "../copy-vault.ts";
import { HTTP_SERVER_FILE, startHttpServer } from "../start-http-server.ts";
import { SERVER_FILE } from "../start-server.ts";
import { call, connect, ERAS } from "./clients.ts";

const WARM_UP = 500;
const RUNS = 500;
const MOST_RATIO = 2;

/** Times the same searches through both commands, in turns, as a client sees them. Gives the faults. */
export async function compareSearch(vault: string, queries: readonly string[]): Promise<string[]> {
  const faults: string[] = [];
  const args = (file: string) => [file, vault, "--no-cache", "--state-dir", scratchFolder()];
  for (const era of ERAS) {
    const server = await startHttpServer(process.execPath, [...args(HTTP_SERVER_FILE), "--rate-limit", "1000000"]);
    const clients = [
      await connect(era, { command: process.execPath, args: args(SERVER_FILE) }),
      await connect(era, server),
    ];
    const times = clients.map((): number[] => []);
    for (let run = 0; run < WARM_UP + RUNS; run++) {
      const query = queries[run % queries.length];
      for (const [index, client] of clients.entries()) {
        times[index]?.push(await timed(() => call(client, "search_text", { query })));
      }
    }
    await Promise.all(clients.map((client) => client.close()));
    await server.stop();
    for (const [number, query] of queries.entries()) {
      const isCounted = (_: number, run: number) => run >= WARM_UP && run % queries.length === number;
      const [stdio = 0, http = 0] = times.map((all) => median(all.filter(isCounted)));
      const ratio = (http / stdio).toFixed(2);
      console.log(
        `"${query}", ${era} era: ${stdio.toFixed(2)} ms by stdio, ${http.toFixed(2)} ms by HTTP, ${ratio} times`,
      );
      if (http > stdio * MOST_RATIO) faults.push(`"${query}" takes ${ratio} times as long by HTTP in the ${era} era.`);
    }
  }
  return faults;
}
