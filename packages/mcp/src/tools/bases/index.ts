import type { Tool } from "../tool.ts";
import { baseQuery } from "./base-query.ts";

export const baseTools: Tool[] = [baseQuery];
