import { Pacer } from "../../base/call.ts";
import type { Problem } from "../../catalog/snapshot.ts";
import type { Draft } from "../../engine/draft.ts";
import type { Note } from "../../facts/note.ts";
import type { Scan } from "../../facts/scan.ts";
import type { UncountedLink } from "../../formats/markdown/uncounted-links.ts";
import { LINKS, linksOf } from "../../graph/note-links.ts";
import { resolveUncounted, UNCOUNTED, uncountedLinksOf } from "../../graph/uncounted-references.ts";
import { extensionOf, kindOf } from "../../path/names.ts";
import type { LinkRepairs } from "./link-repairs.ts";
import { type MovedVault, planRetarget } from "./plan-retarget.ts";
import { type LinkSplice, spliceLinks } from "./splice-links.ts";

const PLACES = { html: "Its HTML", admonition: "An admonition in it", property: "A property" };

/**
 * Repairs the references that Obsidian shows but does not count, and names those that cannot be rewritten safely. The scan
 * is from before the move; the texts are read from the draft, where their links have been repaired already.
 */
export async function repairUncountedLinks(draft: Draft, scan: Scan, moved: MovedVault, repairs: LinkRepairs) {
  const pacer = new Pacer(draft.call);
  for (const source of scan.notes) {
    if (pacer.due) await pacer.pause();
    if (source.get(UNCOUNTED).links.length === 0 || !moved.survives(source.path)) continue;
    if (uncountedLinksOf(source).every((link) => arrives(link, link, source.path, moved))) continue;
    if (repairs.mayChange(moved.newPathOf(source.path))) await repairSource(draft, source, moved, repairs);
  }
}

/** Whether a link, as it is written now, leads to the file that it led to before the move. */
function arrives(old: UncountedLink, now: UncountedLink | undefined, source: string, moved: MovedVault): boolean {
  const file = resolveUncounted(old, source, moved.graph.resolver);
  if (now === undefined || file === undefined) return now !== undefined;
  return resolveUncounted(now, moved.newPathOf(source), moved.resolver) === moved.newPathOf(file);
}

async function repairSource(draft: Draft, source: Note, moved: MovedVault, repairs: LinkRepairs): Promise<void> {
  const path = moved.newPathOf(source.path);
  const stored = await draft.files.readText(path);
  const noteWith = (text: string) => draft.facts.noteFrom({ ...stored, text }, [UNCOUNTED, LINKS]);
  const before = await noteWith(stored.text);
  const links = uncountedLinksOf(before);
  const astray = links.filter((link) => !arrives(link, link, source.path, moved));
  const splices = new Map<UncountedLink, LinkSplice>();
  for (const link of astray) {
    const file = resolveUncounted(link, source.path, moved.graph.resolver) as string;
    if (mayBeOnlyWords(link, file)) continue;
    const ends = { before: { source: source.path, file }, after: { source: path, file: moved.newPathOf(file) } };
    const spell = link.form === "admonition" ? undefined : (target: string) => spellPath(link, target, stored.text);
    const splice = planRetarget(stored.text, { link, ...ends }, moved.resolver, moved.format, spell);
    if (splice) splices.set(link, splice);
  }
  const text = spliceLinks(stored.text, [...splices.values()]);
  const after = await noteWith(text);
  const now = uncountedLinksOf(after);
  const isSound =
    now.length === links.length &&
    linksOf(after).length === linksOf(before).length &&
    links.every((link, at) =>
      splices.has(link) ? arrives(link, now[at], source.path, moved) : link.href === now[at]?.href,
    );
  if (isSound && splices.size > 0) await repairs.write(path, text, splices.size);
  const left = astray.find((link) => !isSound || !splices.has(link));
  if (left) repairs.skip(leftAsItWas(path, left));
}

export const leftAsItWas = (path: string, { form, href }: UncountedLink): Problem => ({
  path,
  reason: `${PLACES[form]} holds "${href}", which was not safe to rewrite.`,
});

/** A property such as `source: README.md` or `kind: Work/Plan` may fit a note by chance. */
export const mayBeOnlyWords = ({ form, href }: UncountedLink, file: string): boolean =>
  form === "property" && kindOf(file) === "note" && !(href.includes("/") && extensionOf(href) === "md");

/** Percent-encodes what the old path had encoded, and what would end the attribute or be read as something else. */
export function spellPath(link: UncountedLink, target: string, fileText: string): LinkSplice {
  const { href, start, end, host } = link;
  const isQuoted =
    /["']/.test((host?.text ?? fileText)[start - 1] ?? "") && /["'#?]/.test((host?.text ?? fileText)[end] ?? "");
  const encode = (character: string) =>
    /[!'()*]/.test(character)
      ? `%${character.charCodeAt(0).toString(16).toUpperCase()}`
      : encodeURIComponent(character);
  let text = link.form === "html" ? target.replace(/[%"'<>&#?|`\\\p{Cc}]/gu, encode) : target;
  if (link.form === "html" && !isQuoted) text = text.replace(/[\s(),=]/g, encode);
  if (href.includes("%20")) text = text.replaceAll(" ", "%20");
  if (/%[c-f][\da-f]%/i.test(href)) text = text.replace(/\P{ASCII}/gu, encode);
  return { host, start, end, text };
}
