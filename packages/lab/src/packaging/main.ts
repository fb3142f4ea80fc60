import assert from "node:assert/strict";
import { copyFileSync, cpSync, globSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Option, program } from "commander";
import { scratchFolder } from "../copy-vault.ts";
import { EXAMPLE_VAULT, REPOSITORY } from "../repository.ts";
import { SERVER_FILE } from "../start-server.ts";
import { checkMcpb } from "./mcpb.ts";
import { checkOtherClients } from "./other-clients.ts";
import { READ_PDF_BY_LIBRARY, readAndFindPdf, refusePdf, startOnPdf, vaultWithPdf } from "./pdfs.ts";
import { installOutside, run } from "./run.ts";
import { checkCommand, checkHttpCommand } from "./search-and-edit.ts";

const commandIn = (project: string, name = "vault-mcp") => join(project, "node_modules/.bin", name);

/** Fails unless the native parser and sharp load. The server silently works without them, so no other check would. */
const USE_OPTIONAL_PACKAGES = `
import { readSupport } from "@vault/core/node";
const { fastParser, previews } = await readSupport(process.argv[1]);
if (!fastParser || !previews) throw new Error("The native parser or sharp does not load.");
`;

/** The checks use the output of the last build, so build first. `git` installs the last commit instead. */
const CHECKS: Record<string, (nodes: readonly string[]) => Promise<void> | void> = {
  async tarballs(nodes) {
    const packed = scratchFolder();
    run(
      REPOSITORY,
      "pnpm",
      "--filter",
      "./packages/*",
      "--filter",
      "!@vault/lab",
      "--filter",
      "!@vault/command",
      "pack",
      "--pack-destination",
      packed,
    );
    const tarballs = readdirSync(packed).map((name) => join(packed, name));
    const project = installOutside(...tarballs, "typescript@7", "@types/node@22");
    await checkCommand(commandIn(project));
    await checkHttpCommand(commandIn(project, "vault-mcp-http"));
    for (const node of nodes) await checkHttpCommand(node, commandIn(project, "vault-mcp-http"));
    run(project, process.execPath, "--input-type=module", "--eval", USE_OPTIONAL_PACKAGES, EXAMPLE_VAULT);
    await readAndFindPdf(await startOnPdf(commandIn(project)));
    run(project, process.execPath, "--input-type=module", "--eval", READ_PDF_BY_LIBRARY, vaultWithPdf());
    const examples = globSync("*/*.ts", { cwd: join(REPOSITORY, "examples") }).filter(
      (file) => !file.endsWith(".test.ts"),
    );
    for (const file of examples) cpSync(join(REPOSITORY, "examples", file), join(project, file));
    const flags = "--noEmit --strict --module nodenext --types node --allowImportingTsExtensions".split(" ");
    run(project, join(project, "node_modules/.bin/tsc"), ...flags, ...examples);
  },
  git: () => checkCommand(commandIn(installOutside(`git+${pathToFileURL(REPOSITORY).href}`))),
  async "single-file"() {
    const file = join(scratchFolder(), "vault-mcp.mjs");
    copyFileSync(join(dirname(SERVER_FILE), "../bundle", basename(file)), file);
    await checkCommand(process.execPath, file);
    await refusePdf(await startOnPdf(process.execPath, file));
    assert.match(run(dirname(file), process.execPath, file, "doctor", EXAMPLE_VAULT), /portable/i);
  },
  async nodes(nodes) {
    for (const node of [process.execPath, ...nodes]) {
      await checkCommand(node, SERVER_FILE);
      await readAndFindPdf(await startOnPdf(node, SERVER_FILE));
      console.log(`  Node ${run(REPOSITORY, node, "--version").trim()}`);
    }
  },
  mcpb: checkMcpb,
  clients: checkOtherClients,
};

program
  .name("packaging")
  .description("Installs the server in each supported way, and uses it.")
  .option("--node <programs...>", "other versions of Node on which to start the server", [])
  .addOption(new Option("--only <checks...>", "the checks to run").choices(Object.keys(CHECKS)))
  .parse();
const options = program.opts<{ node: string[]; only?: string[] }>();
for (const name of options.only ?? Object.keys(CHECKS)) {
  await CHECKS[name]?.(options.node);
  console.log(`${name}: works`);
}
