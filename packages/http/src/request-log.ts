import { CommandError, type Log } from "@vault/command";
import type { ErrorHandler, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { refusal } from "./refusal.ts";
import type { SiteEnv } from "./site.ts";

/** All of an address that is logged. The rest, and an address that is not ours, may hold a secret or a note's name. */
const sectionOf = (path: string): string =>
  /^\/(mcp|download|review|owner|oauth|\.well-known)(?=\/|$)/.exec(path)?.[0] ?? "(other)";

/** A line for each request: at `info` for one that was turned away, and otherwise at `debug`. */
export function logRequests(log: Log): MiddlewareHandler<SiteEnv> {
  return async (c, next) => {
    const started = performance.now();
    await next();
    // oidc-provider answers on Node's response itself.
    const status = c.env.outgoing.headersSent ? c.env.outgoing.statusCode : c.res.status;
    const details = [c.get("address"), c.get("client"), c.get("fault")].filter(Boolean).join(" ");
    const line = `${c.req.method} ${sectionOf(c.req.path)} ${status} ${Math.round(performance.now() - started)} ms ${details}`;
    log.write([401, 403, 413].includes(status) ? "info" : "debug", line);
  };
}

/** Logs where an error came from, but not its message, which may quote a note, unless the command wrote it. */
export function reportErrors(log: Log): ErrorHandler<SiteEnv> {
  return (cause, c) => {
    if (cause instanceof HTTPException) return cause.getResponse();
    if (cause instanceof CommandError) log.write("error", cause.message);
    else log.onCall({ tool: sectionOf(c.req.path), milliseconds: 0, errorCode: "call.internal", cause });
    return refusal(500, "Something went wrong. The server's log says where.");
  };
}
