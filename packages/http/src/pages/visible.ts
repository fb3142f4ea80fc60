import { type Content, type Html, html } from "./html.ts";

/** Characters that draw nothing, or that change the direction or the lines of the text around them. */
const UNSEEN = String.raw`[[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\ufffc]--\t]`;
/** Such characters are also ordinary spelling: within an emoji, and as one joiner in Persian or an Indic script. */
const SPELLING = String.raw`(?=\p{Emoji}[\p{Emoji_Component}--\p{ASCII}])\p{RGI_Emoji}|(?<=[\p{sc=Arabic}[\p{Mn}--\p{sc=Inherited}]])[\u200c\u200d](?=\p{L})`;
const HAS_UNSEEN = new RegExp(UNSEEN, "v");
const UNSEEN_RUN = new RegExp(`${UNSEEN}+`, "gv");
const SPELLING_OR_UNSEEN = new RegExp(`${SPELLING}|(${UNSEEN}+)`, "gv");

const NAMED_PER_RUN = 4;
const NAMES: Readonly<Record<string, string>> = { "\r": "CR", "\n": "LF" };

const nameOf = (character: string): string =>
  NAMES[character] ?? `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

function badge(run: string): Html {
  const characters = [...run];
  const more = characters.length - NAMED_PER_RUN;
  const names = characters.slice(0, NAMED_PER_RUN).map(nameOf).join(" ");
  return html`<span class="unseen" title="Invisible in the text">${names}${more > 0 && ` and ${more} more`}</span>`;
}

/** Each place that may get a badge. It does not rule out ordinary spelling, which is slow. */
export const unseenRuns = (text: string): Iterable<{ index: number }> =>
  HAS_UNSEEN.test(text) ? text.matchAll(UNSEEN_RUN) : [];

/** Text with each invisible character replaced by a badge that names it. */
export function revealed(text: string): Content {
  if (!HAS_UNSEEN.test(text)) return text;
  const parts: Content[] = [];
  let end = 0;
  for (const { 1: run, index } of text.matchAll(SPELLING_OR_UNSEEN)) {
    if (run === undefined) continue;
    parts.push(text.slice(end, index), badge(run));
    end = index + run.length;
  }
  return [parts, text.slice(end)];
}

/** A name that someone else chose. It hides nothing, and cannot reorder the words around it. Not for attributes. */
export const visible = (text: string): Html => html`<bdi>${revealed(text)}</bdi>`;
