import type { Tool } from "../tool.ts";

export const noteTools: Tool[] = [];
