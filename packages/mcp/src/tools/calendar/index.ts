import type { Tool } from "../tool.ts";
import { dailyAppend } from "./daily-append.ts";
import { dailyRead } from "./daily-read.ts";
import { taskList } from "./task-list.ts";
import { taskUpdate } from "./task-update.ts";
import { templateCreate } from "./template-create.ts";
import { templateRender } from "./template-render.ts";

export const calendarTools: Tool[] = [dailyRead, dailyAppend, templateRender, templateCreate, taskList, taskUpdate];
