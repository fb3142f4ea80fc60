import type { Draft } from "../../engine/draft.ts";
import type { SaveAttachment, SavedAttachment } from "./save-attachment.ts";

export const attachmentSteps = {
  saveAttachment: async (draft: Draft, request: SaveAttachment): Promise<SavedAttachment> =>
    (await import("./save-attachment.ts")).saveAttachment(draft, request),
};
