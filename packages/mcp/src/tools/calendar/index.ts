import type { Tool } from "../tool.ts";
import { dailyRead } from "./daily-read.ts";
import { dailyAppend } from "./daily-append.ts";
import { templateRender } from "./template-render.ts";
import { templateCreate } from "./template-create.ts";
import { taskList } from "./task-list.ts";
import { taskUpdate } from "./task-update.ts";

export const calendarTools: Tool[] = [dailyRead, dailyAppend, templateRender, templateCreate, taskList, taskUpdate];
