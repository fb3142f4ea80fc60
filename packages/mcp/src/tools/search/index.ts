import type { Tool } from "../tool.ts";
import { searchText } from "./search-text.ts";
import { vaultInfo } from "./vault-info.ts";

export const searchTools: Tool[] = [vaultInfo, searchText];
