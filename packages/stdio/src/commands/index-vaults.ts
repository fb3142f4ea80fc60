import {
  type Flags,
  openVaults,
  print,
  printable,
  readSettings,
  requireVault,
  type Settings,
  usageError,
  warn,
  withProgress,
} from "@vault/command";
import { buildCache, openVault } from "@vault/core/node";
import { choosesPdfs } from "@vault/mcp";
import { allowCompiledCode } from "../compiled-code.ts";

export async function index(flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  requireVault(settings);
  if (settings.cacheDirectory !== undefined) return buildCaches(settings);
  if (!flags.cache) throw usageError("There is nothing to build with --no-cache. Leave it out.");
  const cause =
    settings.mode === "propose" ? "Propose mode has no cache by default" : "The default cache folder lies in a vault";
  throw usageError(`${cause}. Give a folder with --cache-dir, here and to the server.`);
}

/** The vaults are opened as a server opens them, since each choice of hidden folders has entries of its own. */
export async function buildCaches(settings: Settings): Promise<void> {
  const vaults = await openVaults(openVault, settings);
  const includePdfs = choosesPdfs(settings.tools);
  try {
    for (const [{ name }, vault] of vaults) {
      const started = performance.now();
      const { notes, pdfs, scan } = await withProgress(`Indexing ${name}`, (call) =>
        buildCache(vault, { ...call, includePdfs }),
      );
      await vault.close();
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      const andPdfs = pdfs === undefined ? "" : ` and ${pdfs} ${pdfs === 1 ? "PDF" : "PDFs"}`;
      print(
        printable(
          `Indexed ${notes} ${notes === 1 ? "note" : "notes"}${andPdfs} of ${name} in ${seconds} s, into ${settings.cacheDirectory}`,
        ),
      );
      if (scan?.incomplete) {
        warn(scan.note);
        for (const { path, reason } of scan.problems) warn(`${path}: ${reason}`);
      }
    }
    if (settings.cacheDirectory !== undefined) allowCompiledCode(settings.cacheDirectory);
  } finally {
    await Promise.all([...vaults.values()].map((vault) => vault.close()));
  }
}
