import { readFileSync } from "node:fs";

const { env } = process;

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

const required = (name: string): string => env[name] || stop(`Set ${name}. README.md describes it.`);

function secret(name: string, value: string): string {
  return value.length >= 32 ? value : stop(`${name} needs 32 characters or more. Try: openssl rand -hex 32`);
}

function wholeNumber(name: string, fallback: number): number {
  const value = env[name] || String(fallback);
  return /^\d+$/.test(value) ? Number(value) : stop(`${name} must be a whole number.`);
}

const listOf = (text = ""): string[] => text.split(/[\s,]+/).filter(Boolean);

export const settings = {
  directory: required("VAULT_DIR"),
  vaultName: env.VAULT_NAME || "vault",
  token: secret("MCP_TOKEN", required("MCP_TOKEN").trim()),
  linkKeys: listOf(required("LINK_KEYS")).map((key) => secret("Each of LINK_KEYS", key)),
  tls: { cert: readFileSync(required("TLS_CERT")), key: readFileSync(required("TLS_KEY")) },
  bindAddress: env.BIND_ADDRESS || "127.0.0.1",
  port: wholeNumber("PORT", 8443),
  publicUrl: env.PUBLIC_URL,
  requestsPerMinute: wholeNumber("REQUESTS_PER_MINUTE", 300),
  trustedProxies: listOf(env.TRUSTED_PROXIES),
};
