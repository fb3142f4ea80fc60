import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { Option, program } from "commander";
import { wholeNumber } from "../whole-number.ts";
import { runTarget } from "./run-target.ts";
import type { Target } from "./target.ts";

const names = readdirSync(new URL("targets", import.meta.url)).map((file) => basename(file, ".ts"));
const { seconds, seed, only } = program
  .name("fuzz")
  .description("Feeds the parsers mutated and pumped inputs, and prints the smallest input of each fault.")
  .option("--seconds <count>", "how long each target runs", wholeNumber, 60)
  .option("--seed <number>", "picks the inputs", wholeNumber, 1)
  .addOption(new Option("--only <targets...>", "the targets to run").choices(names))
  .parse()
  .opts<{ seconds: number; seed: number; only?: string[] }>();

for (const name of only ?? names) {
  const { target }: { target: Target } = await import(`./targets/${name}.ts`);
  const { inputs, pumped, faults } = await runTarget(target, seed, seconds);
  console.log(`${name}: ${inputs} inputs, ${pumped} of them pumped, ${faults.size} faults`);
  if (faults.size > 0) process.exitCode = 1;
}
