import { attachmentTools } from "./attachments/index.ts";
import { baseTools } from "./bases/index.ts";
import { vaultBatch } from "./batch/vault-batch.ts";
import { canvasTools } from "./canvas/index.ts";
import { dailyTools } from "./daily/index.ts";
import { dataviewTools } from "./dataview/index.ts";
import { gitTools } from "./git/index.ts";
import { obsidianHelp } from "./help/obsidian-help.ts";
import { historyTools } from "./history/index.ts";
import { linkTools } from "./links/index.ts";
import { moveTools } from "./moves/index.ts";
import { noteTools } from "./notes/index.ts";
import { overviewTools } from "./overview/index.ts";
import { passageTools } from "./passages/index.ts";
import { pdfTools } from "./pdf/index.ts";
import { propertyTools } from "./properties/index.ts";
import { proposalTools } from "./proposals/index.ts";
import { protocolTools } from "./protocol/index.ts";
import { restructureTools } from "./restructure/index.ts";
import { ruleTools } from "./rules/index.ts";
import { searchTools } from "./search/index.ts";
import { tagTools } from "./tags/index.ts";
import { taskTools } from "./tasks/index.ts";
import { templateTools } from "./templates/index.ts";
import { GROUPS, type Group, type Tool } from "./tool.ts";

const GROUP_ORDER: readonly Group[] = ["always", ...GROUPS];

/** Every built-in tool, by group. */
export const TOOLS: readonly Tool[] = [
  obsidianHelp,
  ...noteTools,
  ...moveTools,
  ...restructureTools,
  ...canvasTools,
  ...searchTools,
  ...passageTools,
  ...ruleTools,
  ...tagTools,
  ...propertyTools,
  ...linkTools,
  ...attachmentTools,
  ...overviewTools,
  vaultBatch,
  ...historyTools,
  ...dailyTools,
  ...templateTools,
  ...taskTools,
  ...baseTools,
  ...dataviewTools,
  ...gitTools,
  ...pdfTools,
  ...protocolTools,
  ...proposalTools,
].sort((a, b) => GROUP_ORDER.indexOf(a.group) - GROUP_ORDER.indexOf(b.group));
