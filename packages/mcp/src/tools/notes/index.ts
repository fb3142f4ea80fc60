import type { Tool } from "../tool.ts";
import { vaultAppend } from "./vault-append.ts";
import { vaultGetDocumentMap } from "./vault-get-document-map.ts";
import { vaultList } from "./vault-list.ts";
import { vaultPatch } from "./vault-patch.ts";
import { vaultRead } from "./vault-read.ts";
import { vaultReadMany } from "./vault-read-many.ts";
import { vaultReplaceText } from "./vault-replace-text.ts";
import { vaultWrite } from "./vault-write.ts";

export const noteTools: Tool[] = [
  vaultList,
  vaultRead,
  vaultReadMany,
  vaultGetDocumentMap,
  vaultWrite,
  vaultAppend,
  vaultPatch,
  vaultReplaceText,
];
