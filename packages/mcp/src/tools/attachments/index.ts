import type { Tool } from "../tool.ts";

export const attachmentTools: Tool[] = [];
