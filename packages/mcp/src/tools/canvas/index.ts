import type { Tool } from "../tool.ts";
import { canvasEdit } from "./canvas-edit.ts";

export const canvasTools: Tool[] = [canvasEdit];
