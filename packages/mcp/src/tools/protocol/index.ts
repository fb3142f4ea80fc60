import type { Tool } from "../tool.ts";

export const protocolTools: Tool[] = [];
