import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";

/** Turns a handler into a request listener for `node:http` or `node:https`. It leaves the global classes alone. */
export const toNodeListener = (
  handler: (request: Request) => Response | Promise<Response>,
): ((request: IncomingMessage, response: ServerResponse) => Promise<void>) =>
  getRequestListener((request) => handler(request), { overrideGlobalObjects: false });
