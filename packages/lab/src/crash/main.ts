import { program } from "commander";
import { seededRandom } from "../seeded-random.ts";
import { wholeNumber } from "../whole-number.ts";
import { killWriters } from "./kill-writers.ts";
import { MANNERS, type OutsiderCounts, raceOutsider } from "./race-outsider.ts";
import { raceWriters } from "./race-writers.ts";

const { kills, signals, appends, edits, servers, notes, seed } = program
  .description("Stops the built server during changes, and lets it race other servers and other programs.")
  .option("--kills <count>", "servers to kill during a change of many files", wholeNumber, 200)
  .option("--signals <count>", "servers to stop with each of SIGHUP, SIGTERM and two SIGINTs", wholeNumber, 20)
  .option("--appends <count>", "lines that another program adds, in each of three manners", wholeNumber, 5000)
  .option("--edits <count>", "edits that the racing servers make in all", wholeNumber, 1000)
  .option("--servers <count>", "racing servers", wholeNumber, 4)
  .option(
    "--notes <count>",
    "other notes in the vault of a killed server; 1,000 set its threads to work",
    wholeNumber,
    1200,
  )
  .option("--seed <number>", "picks the moments of the kills", wholeNumber, 1)
  .parse()
  .opts<{
    kills: number;
    signals: number;
    appends: number;
    edits: number;
    servers: number;
    notes: number;
    seed: number;
  }>();

const trial = { random: seededRandom(seed), otherNotes: notes };
const stopped = {
  SIGKILL: await killWriters(["SIGKILL"], kills, trial),
  SIGHUP: await killWriters(["SIGHUP"], signals, trial),
  SIGTERM: await killWriters(["SIGTERM"], signals, trial),
  "SIGINT twice": await killWriters(["SIGINT", "SIGINT"], signals, trial),
};
console.table(stopped);
const raced = await raceWriters(servers, edits);
console.table(raced);
const outsiders: Record<string, OutsiderCounts> = {};
for (const manner of MANNERS) outsiders[manner] = await raceOutsider(manner, appends);
console.table(outsiders);
const trials = [...Object.values(stopped), raced, ...Object.values(outsiders)];
process.exitCode = trials.some(({ failures }) => failures > 0) ? 1 : 0;
