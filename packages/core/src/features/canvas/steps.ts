import type { Draft } from "../../engine/draft.ts";
import type { CanvasEdit, CanvasEditDetails } from "./canvas-edit.ts";

export const canvasSteps = {
  editCanvas: async (draft: Draft, request: CanvasEdit): Promise<CanvasEditDetails> =>
    (await import("./edit-canvas.ts")).editCanvas(draft, request),
};
