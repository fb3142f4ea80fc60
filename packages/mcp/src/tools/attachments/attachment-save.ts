import { LIMITS } from "@vault/core";
import * as v from "valibot";
import { optionalString } from "../fields.ts";
import { defineWriter } from "../tool.ts";

export const attachmentSave = defineWriter({
  name: "attachment_save",
  group: "attachments",
  topics: ["binary"],
  description: `Save a file of up to ${LIMITS.savedAttachmentBytes.value / 2 ** 20} MiB in the attachment folder, under a free name. Gives an embed to put in note.`,
  help: [
    "`name` is a file's name with its extension, and no folder: the vault's settings choose that, and may put it beside `note`. Nothing is overwritten: if `map.png` is taken, the file becomes `map 1.png`.",
    "`base64` is standard base64 with its padding; line breaks are ignored. No URL is fetched.",
    "`embed` is in the vault's link style and leads to the file from `note`. That note is not changed, so add the embed to it yourself. To do both in one batch, get the embed from a dry run first.",
  ],
  examples: [{ name: "yields.csv", base64: "YmVkLGtnCjEsMTIK", note: "Guides/Planting plan.md" }],
  input: { name: v.string(), base64: v.string(), note: optionalString },
  output: { path: v.string(), embed: v.string() },
  destructive: false,
  idempotent: false,
  operation: (request) => ({ type: "saveAttachment", ...request }),
});
