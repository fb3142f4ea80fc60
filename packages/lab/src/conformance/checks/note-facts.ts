import { isDeepStrictEqual } from "node:util";
import type { Task, Vault } from "@vault/core";
import { openVault } from "@vault/core/node";
import type { Check } from "../check.ts";

interface Placed {
  /** Lines count from 0. */
  readonly position: { readonly start: { readonly line: number } };
}

interface RecordedNote {
  readonly filePath: string;
  readonly getAllTags: readonly string[] | null;
  readonly cachedMetadata: {
    readonly frontmatter?: object;
    readonly headings?: readonly (Placed & { readonly heading: string; readonly level: number })[];
    readonly listItems?: readonly (Placed & { readonly task?: string })[];
  };
}

const lineOf = ({ position }: Placed): number => position.start.line + 1;

/** Compares each recorded note's properties, headings, tags and tasks with what the app reported. */
export const check: Check = {
  needsRecording: true,
  async run({ folder, recorded }) {
    const { notes } = recorded as { notes: readonly RecordedNote[] };
    const vault = await openVault(folder);
    const { tasks } = await vault.listTasks({ status: "any", limit: Number.MAX_SAFE_INTEGER });
    const counts = { notes: notes.length, properties: 0, headings: 0, tags: 0, tasks: 0 };
    const mismatches: string[] = [];
    for (const note of notes) {
      const ours = await readFacts(vault, note.filePath, tasks);
      const theirs = recordedFacts(note);
      for (const fact of ["properties", "headings", "tags", "tasks"] as const) {
        counts[fact] += Object.keys(theirs[fact]).length;
        if (isDeepStrictEqual(ours[fact], theirs[fact])) continue;
        mismatches.push(
          `${note.filePath}: ${fact} are ${JSON.stringify(ours[fact])}, not ${JSON.stringify(theirs[fact])}`,
        );
      }
    }
    await vault.close();
    return { counts, mismatches };
  },
};

async function readFacts(vault: Vault, path: string, tasks: readonly Task[]) {
  const { frontmatter, tags } = await vault.read({ path });
  const { outline = [] } = await vault.readMap({ path, detail: true });
  return {
    properties: frontmatter,
    headings: outline.map(({ path, level, line }) => [line, level, path.at(-1)?.replace(/ \(#\d+\)$/, "")]),
    tags: tags.map((tag) => `#${tag.toLowerCase()}`),
    tasks: tasks.filter((task) => task.path === path).map(({ line, status }) => [line, status]),
  };
}

function recordedFacts({ cachedMetadata, getAllTags }: RecordedNote) {
  const { frontmatter = {}, headings = [], listItems = [] } = cachedMetadata;
  return {
    properties: frontmatter,
    headings: headings.map((heading) => [lineOf(heading), heading.level, heading.heading]),
    tags: [...new Set(getAllTags?.map((tag) => tag.toLowerCase()))],
    tasks: listItems.filter(({ task }) => task !== undefined).map((item) => [lineOf(item), item.task]),
  };
}
