import type { Tool } from "../tool.ts";

export const calendarTools: Tool[] = [];
