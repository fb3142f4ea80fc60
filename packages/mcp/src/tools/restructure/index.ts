import type { Tool } from "../tool.ts";
import { vaultExtract } from "./vault-extract.ts";
import { vaultMerge } from "./vault-merge.ts";

export const restructureTools: Tool[] = [vaultExtract, vaultMerge];
