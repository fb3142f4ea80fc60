import type { Tool } from "../tool.ts";
import { attachmentSave } from "./attachment-save.ts";
import { vaultReadBinary } from "./vault-read-binary.ts";

export const attachmentTools: Tool[] = [vaultReadBinary, attachmentSave];
