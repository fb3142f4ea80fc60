import type { Tool } from "../tool.ts";

export const metadataTools: Tool[] = [];
