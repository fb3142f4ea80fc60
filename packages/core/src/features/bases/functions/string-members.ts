import { Needle } from "../../../base/needle.ts";
import { foldName } from "../../../path/names.ts";
import { Failure } from "../values/failure.ts";
import type { RegexValue } from "../values/regex-value.ts";
import { checkSize, ListValue, type Value } from "../values/value.ts";
import { type Members, method, variadic } from "./define.ts";
import { NUMBER, optional, PATTERN, TEXT } from "./parameters.ts";

export const stringMembers: Members<string> = {
  fields: { length: (text) => text.length },
  methods: {
    contains: method([TEXT], (text, [part]) => finderIn(text)(part)),
    containsAll: variadic(TEXT, (text, parts) => parts.every(finderIn(text))),
    containsAny: variadic(TEXT, (text, parts) => parts.some(finderIn(text))),
    startsWith: method([TEXT], (text, [start]) => text.startsWith(start)),
    endsWith: method([TEXT], (text, [end]) => text.endsWith(end)),
    lower: method([], (text) => text.toLowerCase()),
    title: method([], (text) => text.toLowerCase().replace(/(?<!\S)\S/gu, (initial) => initial.toUpperCase())),
    trim: method([], (text) => text.trim()),
    reverse: method([], (text) => [...text].reverse().join("")),
    repeat: method([NUMBER], (text, [count]) => repeat(text, count)),
    slice: method([NUMBER, optional(NUMBER)], (text, [start, end]) => text.slice(start, end ?? undefined)),
    split: method([PATTERN, optional(NUMBER)], (text, [separator, count]) => split(text, separator, count)),
    replace: method([PATTERN, TEXT], (text, [pattern, replacement]) =>
      typeof pattern === "string"
        ? replaceText(text, pattern, replacement)
        : pattern.use(text, (regex) => replaceMatches(text, regex, replacement)),
    ),
  },
};

function finderIn(text: string): (part: string) => boolean {
  const folded = foldName(text);
  return (part) => new Needle(foldName(part)).indexIn(folded) >= 0;
}

function repeat(text: string, count: number): string {
  if (count < 0 || !Number.isFinite(count)) throw new Failure('"repeat" takes a count of 0 or more.');
  checkSize(text.length * Math.trunc(count));
  return text.repeat(count);
}

function split(text: string, separator: string | RegexValue, count: number | null): ListValue {
  const most = count === null || count < 0 ? Number.POSITIVE_INFINITY : Math.trunc(count);
  return new ListValue(
    typeof separator === "string"
      ? splitAtText(text, separator).slice(0, most)
      : separator.use(text, (regex) => splitAtMatches(text, regex, most)),
  );
}

/** `String.split`, but measured as it goes, since the groups of each match can hold far more than the text. */
function splitAtMatches(text: string, regex: RegExp, most: number): Value[] {
  if (text === "") return text.split(regex, Math.min(most, 1));
  const parts: Value[] = [];
  let size = 0;
  let start = 0;
  for (const match of text.matchAll(new RegExp(regex, `${regex.flags.replace(/[gy]/g, "")}g`))) {
    const end = match.index + match[0].length;
    if (parts.length >= most || match.index === text.length) break;
    if (end === start) continue;
    // A group that took no part in the match is undefined.
    for (const part of match.with(0, text.slice(start, match.index))) {
      parts.push(part ?? null);
      size += (part?.length ?? 0) + 1;
    }
    checkSize(size);
    start = end;
  }
  parts.push(text.slice(start));
  if (parts.length > most) parts.length = most;
  return parts;
}

function splitAtText(text: string, separator: string): string[] {
  if (separator === "") return text.split("");
  const needle = new Needle(separator);
  const parts: string[] = [];
  let start = 0;
  for (let at = needle.indexIn(text); at >= 0; at = needle.indexIn(text, start)) {
    parts.push(text.slice(start, at));
    start = at + separator.length;
  }
  parts.push(text.slice(start));
  return parts;
}

function replaceText(text: string, old: string, replacement: string): string {
  const parts = splitAtText(text, old);
  checkSize(text.length + (parts.length - 1) * (replacement.length - old.length));
  return parts.join(replacement);
}

/** Refuses a result that could pass the size limit before building it. Each `$` counts as the longest text it could give. */
function replaceMatches(text: string, regex: RegExp, replacement: string): string {
  const references = replacement.split("$").length - 1;
  const quotesContext = /\$[`']/.test(replacement);
  let length = text.length;
  for (const match of regex.global ? text.matchAll(regex) : [regex.exec(text)]) {
    if (!match) break;
    const longest = quotesContext ? text.length : match.reduce((most, group) => Math.max(most, group?.length ?? 0), 0);
    length += replacement.length + references * longest - match[0].length;
    checkSize(length);
  }
  regex.lastIndex = 0;
  return text.replace(regex, replacement);
}
