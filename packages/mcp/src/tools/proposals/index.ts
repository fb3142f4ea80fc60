import type { Tool } from "../tool.ts";

export const proposalTools: Tool[] = [];
