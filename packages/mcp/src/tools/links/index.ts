import type { Tool } from "../tool.ts";
import { linkGraph } from "./link-graph.ts";
import { referenceQuery } from "./reference-query.ts";
import { vaultAudit } from "./vault-audit.ts";
import { vaultDelete } from "./vault-delete.ts";
import { vaultMove } from "./vault-move.ts";

export const linkTools: Tool[] = [vaultMove, vaultDelete, referenceQuery, linkGraph, vaultAudit];
