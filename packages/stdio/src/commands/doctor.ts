import {
  EXIT,
  type Flags,
  openVaults,
  paint,
  print,
  printable,
  readSettings,
  requireVault,
  type Settings,
  table,
  type VaultSettings,
  withProgress,
} from "@vault/command";
import { LIMITS, type Vault, VaultError } from "@vault/core";
import { openVault, readSupport } from "@vault/core/node";
import { choosesPdfs } from "@vault/mcp";
import manifest from "../../package.json" with { type: "json" };
import { CARRIES_PDFJS } from "../carries-pdfjs.ts";
import { openServer } from "../open-server.ts";

type Rows = (readonly [string, string])[];

export async function doctor(flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  print(`vault-mcp ${manifest.version}, Node ${process.versions.node}, ${process.platform}`);
  // Starting the server meets every refusal that a client would.
  const { server, close } = await openServer({ ...settings, logDirectory: undefined });
  section("Settings", settingRows(settings, server.listTools().length));
  await close();
  requireVault(settings);
  for (const [source, vault] of await openVaults(openVault, settings))
    await examine(source, vault, settings).finally(() => vault.close());
}

function section(title: string, rows: Rows): void {
  print(`\n${paint("bold", printable(title))}\n${table(rows, "  ")}`);
}

function settingRows(settings: Settings, offered: number): Rows {
  return [
    ["mode", settings.mode],
    ["tools", `${settings.tools.join(", ") || "none"} (${offered} offered)`],
    ["output", settings.output ?? "auto"],
    ["max chars", String(settings.maxChars ?? LIMITS.resultChars.value)],
    ["if-match", settings.ifMatch ?? "always"],
    ["hidden", settings.hide?.join(", ") ?? "nothing"],
    ["locked", settings.lock?.join(", ") ?? "nothing"],
    ["shown", settings.show ? `only ${settings.show.join(", ")}` : "all that is not hidden"],
    ["writable", settings.writable ? `only ${settings.writable.join(", ")}` : "all that is not locked"],
    ["locale", settings.locale ?? "each vault's own"],
    ["scripts", settings.scripts ? "Templater's commands run in a sandbox, where a vault has it on" : "off"],
    ["freshness", settings.freshness ?? "auto"],
    ["skip evicted", (settings.skipEvicted ?? process.platform === "darwin") ? "yes" : "no"],
    ["history", settings.stateDirectory ?? "off: no undo, and no recovery after a crash"],
    ["cache", settings.cacheDirectory ?? "off: each start reads the vault again"],
    [
      "embeddings",
      settings.embedder
        ? `${settings.embedder.model}; notes are sent to ${new URL(settings.embeddings ?? "").origin}`
        : "off: nothing is sent",
    ],
    ["proposals", settings.mode === "propose" ? settings.proposalsDirectory : "not used in this mode"],
    ["logs", `${settings.logLevel}, to stderr${settings.logDirectory ? ` and ${settings.logDirectory}` : ""}`],
  ];
}

async function examine(source: VaultSettings, vault: Vault, settings: Settings): Promise<void> {
  const { watching, previews, fastParser, git } = await readSupport(source.directory, settings);
  section(`Vault ${source.name}${source === settings.vaults[0] ? " (default)" : ""}`, [
    ["folder", `${source.directory} (from ${source.origins.join(", ")})`],
    ["permanent delete", source.permanentDelete && settings.mode === "full" ? "allowed" : "refused"],
    ["watching", watching ? "yes" : "no: each query sweeps the files for changes"],
    ["previews", previews ? "yes" : "no: sharp is not installed, so images get no preview"],
    ["fast parser", fastParser ? "yes" : "no: satteri is not installed, so the portable parser is used"],
    ["PDFs", pdfSupport(settings)],
    ["git", git.repository ? "yes" : `no: ${git.note ?? "the vault is not in a repository"}`],
  ]);
  section(`Audit of ${source.name}`, await auditRows(vault, source.name));
}

function pdfSupport({ tools }: Settings): string {
  if (!CARRIES_PDFJS) return "no: the single file does not carry pdf.js";
  return choosesPdfs(tools) ? "yes" : "off: add pdf to --tools";
}

async function auditRows(vault: Vault, name: string): Promise<Rows> {
  try {
    const { counts, scan } = await withProgress(`Auditing ${name}`, (call) => vault.audit({ limit: 1 }, call));
    const rows: Rows = Object.entries(counts).map(([check, count]) => [check, String(count)]);
    return scan?.incomplete ? [...rows, ["incomplete", scan.note]] : rows;
  } catch (error) {
    if (!(error instanceof VaultError)) throw error;
    process.exitCode = EXIT.failed;
    return [["failed", error.message]];
  }
}
