import { kindOf } from "../../path/names.ts";
import type { FileRenderer } from "../rendering/index.ts";

export const canvasRenderer: FileRenderer = {
  takes: "file",
  name: "canvas",
  accepts: ({ path }) => kindOf(path) === "canvas",
  render: async ({ path }, context) => (await import("./print-canvas.ts")).printCanvas(path, context),
};
