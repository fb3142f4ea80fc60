import { createVaultServer, type HttpEndpoint, type Mode, type VaultServer, type VaultServerOptions } from "@vault/mcp";
import { modeOf, modesUpTo } from "../access/scopes.ts";
import type { HttpHandlerOptions } from "./options.ts";

/** A server for each mode up to that of the options. They share the vaults, and a lesser one has no writing tool. */
export class ScopedServers {
  /** From the least to the most. */
  readonly modes: readonly Mode[];
  readonly #ceiling: Mode;
  readonly #servers = new Map<Mode, VaultServer & HttpEndpoint>();
  readonly #toolNames = new Map<Mode, ReadonlySet<string>>();

  constructor(options: HttpHandlerOptions) {
    this.#ceiling = options.mode;
    this.#servers.set(options.mode, createVaultServer(options));
    this.modes = modesUpTo(options.mode).filter((mode) => mode !== "propose" || options.proposals);
    for (const mode of this.modes.slice(0, -1)) {
      // A lesser mode needs nothing that the options lack, which their type cannot show.
      this.#servers.set(mode, createVaultServer({ ...options, mode } as VaultServerOptions));
    }
  }

  /** The mode that these scopes get. Undefined if they allow nothing. */
  modeFor(scopes: readonly string[]): Mode | undefined {
    const mode = modeOf(scopes, this.#ceiling);
    return mode && (this.modes.includes(mode) ? mode : "read-only");
  }

  of(mode: Mode): VaultServer & HttpEndpoint {
    return this.#servers.get(mode) as VaultServer & HttpEndpoint;
  }

  /** The least mode above `mode` that has a tool which `mode` lacks. Undefined if a wider scope would not help. */
  modeNeededFor(tool: string, mode: Mode): Mode | undefined {
    if (mode === this.#ceiling || this.#offers(mode, tool)) return undefined;
    return this.modes.slice(this.modes.indexOf(mode) + 1).find((higher) => this.#offers(higher, tool));
  }

  #offers(mode: Mode, tool: string): boolean {
    const names =
      this.#toolNames.get(mode) ??
      new Set(
        this.of(mode)
          .listTools()
          .map(({ name }) => name),
      );
    this.#toolNames.set(mode, names);
    return names.has(tool);
  }

  /** Waits for the writes in flight. */
  async close(): Promise<void> {
    await Promise.all([...this.#servers.values()].map((server) => server.close()));
  }
}
