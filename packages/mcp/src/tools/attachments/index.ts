import type { Tool } from "../tool.ts";
import { vaultReadBinary } from "./vault-read-binary.ts";

export const attachmentTools: Tool[] = [vaultReadBinary];
