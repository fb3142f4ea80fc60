import { spawnSync } from "node:child_process";
import { copyFileSync, globSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { ReadPdfResult, SearchPassagesResult } from "@vault/core";
import { program } from "commander";
import { median, timed } from "../benchmark/timing.ts";
import { callTool } from "../call-tool.ts";
import { scratchFolder } from "../copy-vault.ts";
import { usageOf } from "../process-usage.ts";
import { type RunningServer, SERVER_FILE, startServer } from "../start-server.ts";
import { writeFiles } from "../write-files.ts";

program
  .name("pdf")
  .description("Reads and searches the PDFs of a folder through the built server, beside pdftotext.")
  .argument("<folder>", "a folder with PDFs, at any depth")
  .option("--node <program>", "the Node that runs the server", process.execPath)
  .option("--only-search", "leave out the table of files")
  .parse();
const [folder = ""] = program.args;
const { node, onlySearch } = program.opts<{ node: string; onlySearch?: true }>();

const vault = writeFiles(scratchFolder(), { "Note.md": "A note about kelp.\n" });
const paths = globSync("**/*.pdf", { cwd: folder })
  .sort()
  .map((file, at) => {
    copyFileSync(join(folder, file), join(vault, `${at} ${basename(file)}`));
    return `${at} ${basename(file)}`;
  });
const flags = [vault, "--tools", "standard,pdf", "--mode", "read-only", "--cache-dir", scratchFolder()];
const start = (...more: string[]) => startServer(node, [SERVER_FILE, ...flags, ...more]);
const whole = (value: number) => Math.round(value).toLocaleString("en");

/** Does some work, and tells how long a search of the notes took meanwhile, asked every 20 ms. */
async function withOtherCalls(server: RunningServer, work: () => Promise<void>): Promise<string> {
  const search = () => callTool(server, "search_text", { query: "kelp" });
  await search();
  const times: number[] = [];
  let isWorking = true;
  const asking = (async () => {
    for (; isWorking; await setTimeout(20)) times.push(await timed(search));
  })();
  await work();
  isWorking = false;
  await asking;
  const slow = times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)] ?? 0;
  return `${whole(times.length)} other calls meanwhile: median ${median(times).toFixed(1)} ms, 99th percentile ${whole(slow)} ms, slowest ${whole(Math.max(...times))} ms`;
}

async function readAll(server: RunningServer, path: string) {
  const read = { text: "", totalPages: 0, warnings: new Set<string>() };
  for (let next: Record<string, number | undefined> = { startPage: 1 }; next.startPage; ) {
    const result = await callTool<ReadPdfResult>(server, "pdf_read", { path, ...next });
    read.text += result.pages.map(({ text }) => `${text}\n`).join("");
    read.totalPages = result.totalPages;
    for (const { code } of result.warnings ?? []) read.warnings.add(code);
    next = { startPage: result.nextPage, startCharacter: result.nextCharacter };
  }
  return read;
}

function pdftotext(path: string): string {
  const { error, stdout } = spawnSync("pdftotext", [join(vault, path), "-"], { encoding: "utf8", maxBuffer: 2 ** 30 });
  if (error) throw new Error("pdftotext could not be started. Install poppler-utils.", { cause: error });
  return stdout;
}

/** The share of the words of one text that another has as often. Each Chinese or Japanese character is a word. */
function shareFound(theirs: string, ours: string): number {
  const wordsOf = (text: string) =>
    text
      .normalize("NFKC")
      .replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, "")
      .match(/[\u3040-\u9fff]|[^\P{L}\u3040-\u9fff]+/gu) ?? [];
  const left = new Map<string, number>();
  for (const word of wordsOf(ours)) left.set(word, (left.get(word) ?? 0) + 1);
  const wanted = wordsOf(theirs);
  const found = wanted.filter((word) => (left.set(word, (left.get(word) ?? 0) - 1).get(word) ?? 0) >= 0);
  return found.length / wanted.length;
}

async function compareFiles(): Promise<void> {
  const server = await start("--max-chars", "600000");
  const page = (path: string, number: number) =>
    timed(() => callTool(server, "pdf_read", { path, startPage: number, endPage: number }));
  console.log(`The first call, which starts the thread: ${whole(await page(paths[0] as string, 1))} ms\n`);
  console.log("| File | Pages | Page 3 alone, ms | Pages a second | pdftotext | Its words found | Warnings |");
  console.log("|---|---|---|---|---|---|---|");
  for (const path of paths) {
    const name = path.slice(path.indexOf(" ") + 1);
    try {
      const started = performance.now();
      const { text, totalPages, warnings } = await readAll(server, path);
      const rate = (ms: number) => whole((1000 * totalPages) / ms);
      const ours = rate(performance.now() - started);
      const one = whole(await page(path, Math.min(3, totalPages)));
      const theirStart = performance.now();
      const theirText = pdftotext(path);
      const theirs = rate(performance.now() - theirStart);
      const found = `${(100 * shareFound(theirText, text)).toFixed(1)}%`;
      console.log(`| ${[name, whole(totalPages), one, ours, theirs, found, [...warnings].join(", ")].join(" | ")} |`);
    } catch (error) {
      console.log(`| ${name} | ${error} |`);
    }
  }
  await server.client.close();
}

async function searchAll(label: string): Promise<void> {
  const server = await start();
  const ask = () => callTool<SearchPassagesResult>(server, "search_passages", { query: "how do I build a package?" });
  const others = await withOtherCalls(server, async () => {
    const started = performance.now();
    let { scan } = await ask();
    console.log(`\n${label}: the first answer took ${whole(performance.now() - started)} ms. ${scan?.note ?? ""}`);
    while (scan?.note.includes("not read yet")) ({ scan } = await ask());
    console.log(
      `  All ${paths.length} PDFs were searched after ${whole(performance.now() - started)} ms. ${scan?.note ?? ""}`,
    );
  });
  const times: number[] = [];
  while (times.length < 11) times.push(await timed(ask));
  const peak = whole(usageOf(server.pid).peakMegabytes);
  console.log(`  ${others}\n  A further question: ${median(times).toFixed(1)} ms. Peak memory: ${peak} MB`);
  await server.client.close();
}

if (!onlySearch) await compareFiles();
await searchAll("With an empty cache");
await searchAll("From the cache");
