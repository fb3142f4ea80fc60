import { rmSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../copy-vault.ts";
import { type RunningServer, SERVER_FILE, startServer } from "../start-server.ts";
import { type Files, writeFiles } from "../write-files.ts";

const HEAP_MEGABYTES = 1_024;

export interface CappedServer extends RunningServer {
  /** Does some work while the vault holds these files. */
  withFiles<Result>(files: Files | undefined, work: () => Promise<Result>): Promise<Result>;
}

/** A server with a small heap, on a vault of its own that holds `Other.md`. */
export async function startCappedServer(): Promise<CappedServer> {
  const vault = writeFiles(scratchFolder(), { "Other.md": "# Other\n" });
  const flags = [vault, "--if-match", "overwrite", "--tools", "standard,pdf", "--state-dir", scratchFolder()];
  return {
    ...(await startServer(process.execPath, [`--max-old-space-size=${HEAP_MEGABYTES}`, SERVER_FILE, ...flags])),
    async withFiles(files = {}, work) {
      writeFiles(vault, files);
      const result = await work();
      for (const path of Object.keys(files)) rmSync(join(vault, path), { force: true });
      return result;
    },
  };
}
