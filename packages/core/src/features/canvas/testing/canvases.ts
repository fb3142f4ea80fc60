export const card = (id, x, y, rest) => ({ id, type: "text", text: id, x, y, width: 250, height: 60, ...rest });
export const group = (id, x, y, width, height) => ({ id, type: "group", label: id, x, y, width, height });
export const edge = (id, fromNode, toNode, rest) => ({ id, fromNode, toNode, ...rest });

const listOf = (items) =>
  items.length === 0 ? "[]" : `[\n${items.map((item) => `\t\t${JSON.stringify(item)}`).join(",\n")}\n\t]`;

/** In the layout that Obsidian saves. */
export const canvasOf = (nodes, edges = []) => `{\n\t"nodes":${listOf(nodes)},\n\t"edges":${listOf(edges)}\n}`;

export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const inside = (a, b) =>
  a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
