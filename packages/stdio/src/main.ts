#!/usr/bin/env node
import { openVault } from "@vault/core/node";
import { createVaultServer } from "@vault/mcp";
import { LineTransport } from "./line-transport.ts";

const server = createVaultServer({ vault: await openVault(process.argv[2] ?? "."), mode: "read-only", tools: ["all"] });
const transport = new LineTransport(process.stdin, process.stdout, 32 * 2 ** 20);
await server.connect(transport);
await transport.ended;
await server.close();
process.exit();
