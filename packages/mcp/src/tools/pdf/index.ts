import type { Tool } from "../tool.ts";
import { pdfRead } from "./pdf-read.ts";

export const pdfTools: readonly Tool[] = [pdfRead];

/** Whether the group is on. Only then do other tools touch a PDF, or speak of reading one. */
export const readsPdfs = (offered: readonly Tool[]): boolean => offered.includes(pdfRead);
