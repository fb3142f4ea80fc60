import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** Texts by path. A folder's path ends in `/`. */
export type Tree = Record<string, string>;

const NOTES = 30;
const notePaths = Array.from({ length: NOTES }, (_, n) => `Notes ${n % 3}/Note ${n}.md`);

/** Notes that the change edits where they are, so that another program can edit them at any moment. */
export const EDITED = notePaths;

export const OLD_FILES: Tree = {
  ...Object.fromEntries(notePaths.map((path) => [path, `old ${path} [[Chart]]\n`])),
  ...Object.fromEntries(
    ["Chart", "Left", "Right", "Draft", "Final", "Scrap", "Box/In", "Box/Deep/In too"].map((name) => [
      `${name}.md`,
      `${name}\n`,
    ]),
  ),
};

const step = (tool: string, args: object) => ({ tool, arguments: args });
const move = (path: string, destination: string, rest = {}) => step("vault_move", { path, destination, ...rest });

/** One change with edits, a move that repairs links, a swap, an overwrite, a folder move, a delete and a new file. */
export const OPERATIONS = [
  ...notePaths.map((path) => step("vault_replace_text", { path, replacements: [{ find: "old", replace: "new" }] })),
  move("Chart.md", "Maps/Sea chart.md"),
  move("Left.md", "Aside.md"),
  move("Right.md", "Left.md"),
  move("Aside.md", "Right.md"),
  move("Draft.md", "Final.md", { allowOverwrite: true }),
  move("Box", "Shelf/Crate"),
  step("vault_delete", { path: "Scrap.md" }),
  step("vault_write", { path: "New/Fresh.md", content: "fresh\n" }),
];

/** The folder of the notes that the change leaves alone. With enough of them, a server uses its cache and its threads. */
const BYSTANDERS = "Library";

export const bystanders = (count: number): Tree =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`${BYSTANDERS}/Book ${n}.md`, `Page ${n} #shelf${n % 9}\n`]),
  );

export function resetVault(vault: string): void {
  for (const name of readdirSync(vault)) if (name !== BYSTANDERS) rmSync(join(vault, name), { recursive: true });
  for (const [path, text] of Object.entries(OLD_FILES)) {
    mkdirSync(dirname(join(vault, path)), { recursive: true });
    writeFileSync(join(vault, path), text);
  }
}

/** Everything in the vault but the bystanders, hidden files too. Names in the trash differ on each run, so that part is masked. */
export function readTree(vault: string): Tree {
  const tree: Tree = {};
  for (const entry of readdirSync(vault, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(vault, file).replace(/^\.trash\/[^/]+/, ".trash/*");
    if (path.startsWith(BYSTANDERS)) continue;
    if (entry.isDirectory()) tree[`${path}/`] = "";
    else tree[path] = readFileSync(file, "utf8");
  }
  return tree;
}
