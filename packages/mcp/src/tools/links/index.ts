import type { Tool } from "../tool.ts";

export const linkTools: Tool[] = [];
