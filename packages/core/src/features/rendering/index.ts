// Shows a note with its embeds and queries filled in. Nothing here is loaded before the first rendering.

export type { HostLinks } from "./host-links.ts";
export { counted, listItem, literal, table } from "./markdown.ts";
export { renderNote } from "./render-note.ts";
export type { Answer, CodeRenderer, FenceRenderer, FileRenderer, RenderContext, Renderer } from "./renderer.ts";
export type { RenderedPart, Rendering, RenderOptions, RenderWarning } from "./rendering.ts";
export { plainText } from "./source-note.ts";
