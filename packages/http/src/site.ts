import path from "node:path";
import type { HttpBindings } from "@hono/node-server";
import { type Flags, type Log, readStateSettings, type Settings } from "@vault/command";
import { LIMITS } from "@vault/core";
import type { Mode } from "@vault/mcp";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";

/** What every route knows of the running server. */
export interface Site {
  /** The origin at which clients and the owner reach the server. */
  readonly url: URL;
  /** The MCP endpoint, which is also the audience of tokens. */
  readonly mcpUrl: URL;
  /** The most that any client may do. */
  readonly mode: Mode;
  /** The origins of other sites whose pages may act as MCP clients. */
  readonly allowedOrigins: readonly string[];
  /** Where the passphrase and the grants are kept. It may not exist yet. */
  readonly directory: string;
  readonly log: Log;
}

export interface SiteEnv {
  Bindings: HttpBindings;
  Variables: {
    /** The sender's, also behind a trusted proxy. One with IPv6 is known by its /64 network. */
    address: string;
    /** Set once a token has been accepted. */
    client?: string;
    /** Why a guard refused the request. It is logged, since web and phone apps do not show the answer. */
    fault?: string;
  };
}

export type Routes = Hono<SiteEnv>;

export const createRoutes = (): Routes => new Hono<SiteEnv>();

/** For a route that reads a form. It also bounds a body whose length was not declared. */
export const limitForm = bodyLimit({ maxSize: LIMITS.httpFormBytes.value });

/** The folder behind {@link Site.directory}. It is the same in every mode, and with `--no-history`. */
export const siteDirectory = ({ stateDir }: Flags, vaults: Settings["vaults"] = []): string =>
  path.join(readStateSettings(stateDir, vaults, true).stateDirectory, "http");
