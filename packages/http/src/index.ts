export type { Access, TokenVerifier } from "./access/token-verifier.ts";
export { type HttpHandler, openHttpHandler } from "./endpoint/open-http-handler.ts";
export type { HttpHandlerOptions } from "./endpoint/options.ts";
