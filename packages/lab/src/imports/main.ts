import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../repository.ts";
import { importFault } from "./import-rules.ts";

const IMPORT = /^(?:import|export|\})[^"\n]*from "([^"]+)";$|^import "([^"]+)";$|\bimport\("([^"]+)"\)/gm;

const files = globSync(["packages/*/src/**/*.ts", "examples/*/*.ts"], { cwd: REPOSITORY });
const faults = files.flatMap((file) =>
  [...readFileSync(join(REPOSITORY, file), "utf8").matchAll(IMPORT)].flatMap((match) => {
    const specifier = match.slice(1).join("");
    const fault = importFault(file, specifier);
    return fault ? [`${file} imports ${specifier}: ${fault}`] : [];
  }),
);
console.log([...faults, `${files.length} files, ${faults.length} imports in the wrong direction`].join("\n"));
if (faults.length > 0) process.exitCode = 1;
