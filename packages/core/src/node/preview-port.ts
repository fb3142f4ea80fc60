import type { AttachmentOptions } from "../features/attachments/api.ts";

export const previewPort: AttachmentOptions = {};
