import type { Tool } from "../tool.ts";

export const gitTools: Tool[] = [];
