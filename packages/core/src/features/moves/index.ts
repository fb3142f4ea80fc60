import { deleteFile } from "./delete-file.ts";
import { move } from "./move.ts";

export type { RepairReport } from "./link-repairs.ts";
export { countLinks, LinkRepairs } from "./link-repairs.ts";
export { LinkSpelling } from "./link-spelling.ts";
export { queriesMentioning, settingsMentioning } from "./name-mentions.ts";
export type { LinkFormat } from "./plan-retarget.ts";
export { planRetarget } from "./plan-retarget.ts";
export type { AnchorRename, AnchorRepair } from "./repair-anchor-links.ts";
export { repairAnchorLinks } from "./repair-anchor-links.ts";
export { readLinkFormat } from "./repair-moved-links.ts";
export { leftAsItWas, mayBeOnlyWords, spellPath } from "./repair-uncounted-links.ts";
export type { LinkSplice } from "./splice-links.ts";
export { spliceLinks } from "./splice-links.ts";

export const moveSteps = { move, delete: deleteFile };
