import { createMcpHandler } from "@modelcontextprotocol/server";
import { LIMITS } from "@vault/core";
import { answerPlainCall } from "./answer-plain-call.ts";
import type { Connection } from "./connect-transport.ts";
import { createSdkServer, type Handlers } from "./create-sdk-server.ts";

/** Without a session, this is all that names a client of the older era after its handshake. */
const productOf = (request: Request | undefined): string | undefined =>
  request?.headers.get("User-Agent")?.split("/", 1)[0];

/** Streamable HTTP without sessions, for both protocol eras. Closing the entry that it adds to `open` ends its requests. */
export function createHttpHandler(
  handlers: Handlers,
  open: Set<Connection>,
): (request: Request, options?: { parsedBody?: unknown }) => Promise<Response> {
  const handler = createMcpHandler(({ requestInfo }) => createSdkServer(handlers, productOf(requestInfo)), {
    maxRequestBodySize: LIMITS.requestBytes.value,
  });
  let isOpen = true;
  open.add({
    close() {
      isOpen = false;
      return handler.close();
    },
  });
  return (request, options) =>
    (isOpen && answerPlainCall(handlers, request, options?.parsedBody, productOf(request))) ||
    handler.fetch(request, options);
}
