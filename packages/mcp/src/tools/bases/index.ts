import type { Tool } from "../tool.ts";

export const baseTools: Tool[] = [];
