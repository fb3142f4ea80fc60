import { createAddressingCheck } from "../addressing.ts";
import { refusal } from "../refusal.ts";
import { openEndpoint } from "./open-endpoint.ts";
import type { HttpHandlerOptions } from "./options.ts";

/** MCP over Streamable HTTP behind checks of Host, Origin, token, scope, size and rate. It opens no port. */
export interface HttpHandler {
  /** Answers `url`, `download` beside it, and `/.well-known/oauth-protected-resource`. Any other path gets 404. */
  handleRequest(request: Request): Promise<Response>;
  /** Takes no more calls, and waits for the writes in flight. The vaults stay open: they are the host's. */
  close(): Promise<void>;
}

/** Reads the issuer's metadata, if there is one. Throws `vault_open.invalid_option` for options that cannot be served. */
export async function openHttpHandler(options: HttpHandlerOptions): Promise<HttpHandler> {
  const endpoint = await openEndpoint(options);
  const checkAddressing = createAddressingCheck(endpoint.url, endpoint.allowedOrigins);
  return {
    async handleRequest(request) {
      const { host, pathname } = new URL(request.url);
      const foreign = checkAddressing(request.headers.get("Host") ?? host, request.headers.get("Origin") ?? undefined);
      if (foreign) return refusal(403, `This server does not answer requests with that ${foreign} header.`);
      return endpoint.handle(request, pathname) ?? refusal(404, "There is nothing at this address.");
    },
    close: endpoint.close,
  };
}
