import type { FileRenderer } from "../../features/rendering/index.ts";

/** The plugin's subpaths for a part of the picture, which have no text of their own. */
const PART_OF_PICTURE = /^#\^(?:area|group|frame|clippedframe)=/;

/** A heading or a block of a drawing's note is rendered like that of any other. */
export const drawingRenderer: FileRenderer = {
  takes: "file",
  name: "drawing",
  accepts: ({ path, subpath, properties }) =>
    (Boolean(properties["excalidraw-plugin"]) || /\.excalidraw(?:\.md)?$/i.test(path)) &&
    (subpath === "" || PART_OF_PICTURE.test(subpath)),
  render: async ({ path }, context) => (await import("./print-drawing.ts")).printDrawing(path, context),
};
