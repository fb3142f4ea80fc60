import { InvalidArgumentError, program } from "commander";
import { seededRandom } from "../seeded-random.ts";
import { killWriters } from "./kill-writers.ts";
import { raceWriters } from "./race-writers.ts";

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

const { kills, edits, servers, seed } = program
  .description("Kills the built server during changes, and lets several servers edit the same notes.")
  .option("--kills <count>", "servers to kill during a change of many files", count, 200)
  .option("--edits <count>", "edits that the racing servers make in all", count, 1000)
  .option("--servers <count>", "racing servers", count, 4)
  .option("--seed <number>", "picks the moments of the kills", count, 1)
  .parse()
  .opts<{ kills: number; edits: number; servers: number; seed: number }>();

const killed = await killWriters(kills, seededRandom(seed));
console.table(killed);
const raced = await raceWriters(servers, edits);
console.table(raced);
process.exitCode = killed.failures + raced.failures > 0 ? 1 : 0;
