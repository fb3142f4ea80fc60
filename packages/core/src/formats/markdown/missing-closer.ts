import type { Span } from "../../base/span.ts";
import type { NoteStructure } from "./note-structure.ts";
import { startingIn } from "./section-extent.ts";

const LAST_FENCE = /\n {0,3}(`+|~+)\s*$/;

/** What closes the code block or comment that a stretch of a note leaves open, which would swallow the lines put below it. */
export function missingCloser(
  { text, structure }: { readonly text: string; readonly structure: NoteStructure },
  stretch: Span,
): (Span & { closer: string }) | undefined {
  const last = startingIn(structure.sections, stretch).at(-1);
  if (!last || (last.kind !== "code" && last.kind !== "comment" && last.kind !== "html")) return undefined;
  const source = text.slice(last.start, last.end);
  const [opener] = /^(?:`{3,}|~{3,}|%%|<!--)/.exec(source) ?? [];
  if (!opener) return undefined;
  const closer = opener === "<!--" ? "-->" : opener;
  const rest = source.slice(opener.length);
  const isClosed = last.kind === "code" ? LAST_FENCE.exec(rest)?.[1]?.startsWith(closer) : rest.includes(closer);
  return isClosed ? undefined : { start: last.start, end: last.end, closer };
}
