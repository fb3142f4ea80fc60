import type { Tool } from "../tool.ts";
import { gitDiff } from "./git-diff.ts";
import { gitLog } from "./git-log.ts";
import { gitStatus } from "./git-status.ts";

export const gitTools: Tool[] = [gitStatus, gitLog, gitDiff];
