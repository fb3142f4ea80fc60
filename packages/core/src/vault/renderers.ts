import type { VaultView } from "../engine/vault-view.ts";
import { baseBlockRenderer, baseFileRenderer } from "../features/bases/base-renderers.ts";
import { canvasRenderer } from "../features/canvas/canvas-renderer.ts";
import type { NoteRenderer } from "../features/notes/index.ts";
import { type Renderer, renderNote } from "../features/rendering/index.ts";
import { queryRenderer } from "../features/search/query-renderer.ts";
import { dataviewRenderers } from "../plugins/dataview/dataview-renderers.ts";
import { drawingRenderer } from "../plugins/excalidraw/drawing-renderer.ts";
import { tasksRenderer } from "../plugins/tasks/tasks-renderer.ts";

// This file is loaded by the first rendering. A renderer loads its evaluator when it first gets a block.

/** Every kind of block that a rendering fills in. The first that accepts a source gets it. */
const renderersFor = async (view: VaultView): Promise<Renderer[]> => [
  queryRenderer,
  baseBlockRenderer,
  baseFileRenderer,
  canvasRenderer,
  drawingRenderer,
  tasksRenderer,
  ...(await dataviewRenderers(view)),
];

export const render: NoteRenderer = async (view, note, options, call) =>
  renderNote(view, await renderersFor(view), note, options, call);
