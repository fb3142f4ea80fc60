import { type Log, openLog, openVaults, type Settings, type VaultSettings, warnOfSettings } from "@vault/command";
import type { Vault } from "@vault/core";
import { openProposals, openVault, openWritableVault } from "@vault/core/node";
import { choosesPdfs, createVaultServer, type VaultServer } from "@vault/mcp";
import { CARRIES_PDFJS } from "./carries-pdfjs.ts";
import { allowCompiledCode } from "./compiled-code.ts";

export interface OpenServer {
  readonly server: VaultServer;
  readonly log: Log;
  /** Waits for the writes in flight. */
  close(): Promise<void>;
}

/** Only `full` mode opens anything that can write a vault. */
async function compose(settings: Settings) {
  const { mode } = settings;
  const byName = <Opened>(vaults: Map<VaultSettings, Opened>): Record<string, Opened> =>
    Object.fromEntries([...vaults].map(([{ name }, vault]) => [name, vault]));
  if (mode === "full") return { mode, vaults: byName(await openVaults(openWritableVault, settings)) };
  const vaults = byName(await openVaults(openVault, settings));
  if (mode === "read-only") return { mode, vaults };
  return { mode, vaults, proposals: await openProposals(settings.proposalsDirectory, Object.values(vaults)) };
}

export async function openServer(settings: Settings): Promise<OpenServer> {
  const { tools, output = "auto", maxChars } = settings;
  const composition = await compose(settings);
  if (settings.cacheDirectory !== undefined) allowCompiledCode(settings.cacheDirectory);
  const log = await openLog(settings.logLevel, settings.logDirectory);
  warnOfSettings(settings, log);
  if (!CARRIES_PDFJS && choosesPdfs(tools))
    log.write("warn", "The single file reads no PDFs. For the pdf tools, install the package or the .mcpb.");
  const defaultVault = settings.vaults[0]?.name;
  const server = createVaultServer({ ...composition, defaultVault, tools, output, maxChars, onCall: log.onCall });
  return {
    server,
    log,
    async close() {
      await server.close();
      await Promise.all(Object.values<Vault>(composition.vaults).map((vault) => vault.close()));
      await log.close();
    },
  };
}
