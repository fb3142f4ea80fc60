import type { Tool } from "../tool.ts";

export const changeTools: Tool[] = [];
