import { Option, program } from "commander";
import { copyVault } from "../copy-vault.ts";
import { EXAMPLE_VAULT } from "../repository.ts";
import { wholeNumber } from "../whole-number.ts";
import { compareSearch } from "./compare-search.ts";
import { runLoad } from "./run-load.ts";

const options = program
  .name("load")
  .description("Compares a warm search by HTTP and by stdio, then has many clients share one vault-mcp-http.")
  .argument("[folder]", "the vault, of which a copy is used", EXAMPLE_VAULT)
  .option("--clients <count>", "how many clients", wholeNumber, 50)
  .option("--seconds <count>", "for how long", wholeNumber, 300)
  .option("--queries <words...>", "what to search for", ["plan", "water", "the", "open day", "project"])
  .addOption(new Option("--only <part>", "one of the two parts").choices(["search", "clients"]))
  .parse()
  .opts<{ clients: number; seconds: number; queries: string[]; only?: string }>();

const vault = copyVault(program.processedArgs[0]);
const faults = [
  ...(options.only === "clients" ? [] : await compareSearch(vault, options.queries)),
  ...(options.only === "search" ? [] : await runLoad(vault, options.queries, options)),
];
console.log(faults.join("\n") || "No fault.");
if (faults.length > 0) process.exitCode = 1;
