import { program } from "commander";
import { seededRandom } from "../seeded-random.ts";
import { wholeNumber } from "../whole-number.ts";
import { killWriters } from "./kill-writers.ts";
import { raceWriters } from "./race-writers.ts";

const { kills, edits, servers, seed } = program
  .description("Kills the built server during changes, and lets several servers edit the same notes.")
  .option("--kills <count>", "servers to kill during a change of many files", wholeNumber, 200)
  .option("--edits <count>", "edits that the racing servers make in all", wholeNumber, 1000)
  .option("--servers <count>", "racing servers", wholeNumber, 4)
  .option("--seed <number>", "picks the moments of the kills", wholeNumber, 1)
  .parse()
  .opts<{ kills: number; edits: number; servers: number; seed: number }>();

const killed = await killWriters(kills, seededRandom(seed));
console.table(killed);
const raced = await raceWriters(servers, edits);
console.table(raced);
process.exitCode = killed.failures + raced.failures > 0 ? 1 : 0;
