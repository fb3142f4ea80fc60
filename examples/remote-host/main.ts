import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { openVault } from "@vault/core/node";
import { openHttpHandler } from "@vault/http";
import { toNodeListener } from "@vault/link-provider";

const { env } = process;

function required(name: string): string {
  const value = env[name];
  if (value) return value;
  console.error(`Set ${name}. README.md describes it.`);
  process.exit(2);
}

const vault = await openVault(required("VAULT_DIR"));
const tls = { cert: readFileSync(required("TLS_CERT")), key: readFileSync(required("TLS_KEY")) };
const https = createServer(tls).listen(Number(env.PORT || 8443), env.BIND_ADDRESS || "127.0.0.1");
await once(https, "listening");
const { address, port } = https.address() as AddressInfo;
const url = new URL("/mcp", env.PUBLIC_URL || `https://127.0.0.1:${port}`);

const handler = await openHttpHandler({
  vault,
  mode: "read-only",
  url,
  token: required("MCP_TOKEN"),
  linkKeys: env.LINK_KEYS?.split(","),
});
https.on("request", toNodeListener(handler.handleRequest));

process.once("SIGTERM", () => https.close(() => handler.close().then(() => vault.close())));
console.log(`Serving ${url} on ${address}, port ${port}`);
