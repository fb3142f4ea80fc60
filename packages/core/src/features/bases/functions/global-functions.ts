import { isEmpty, isTruthy, parseNumber, textOf, toLink } from "../values/conversions.ts";
import { DateValue, parseCompactDate, parseDate } from "../values/date-value.ts";
import { DurationValue, parseDuration } from "../values/duration-value.ts";
import { MarkedText } from "../values/marked-text.ts";
import { ListValue, type Value } from "../values/value.ts";
import { checkArity, type Method, method, variadic } from "./define.ts";
import { ANY, NUMBER, optional, type Parameter, TARGET, TEXT } from "./parameters.ts";
import { max, min } from "./statistics.ts";

const HTML_ESCAPES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

const trimmedText = (value: Value): string => textOf(value)?.trim() ?? "";

/** A function that only turns its argument into another type. */
const conversion = (what: string, accept: Parameter<Value>["accept"]): Method<null> =>
  method([{ what, accept }], (_, [converted]) => converted);

function toNumber(value: Value): number | undefined {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  return value instanceof DateValue ? value.timestamp : parseNumber(trimmedText(value));
}

function toDate(value: Value): DateValue | undefined {
  if (value instanceof DateValue) return value;
  // YAML reads a compact date in a property as a number.
  const text = typeof value === "number" ? String(value) : trimmedText(value);
  return parseDate(text) ?? parseCompactDate(text);
}

export const globalFunctions: Readonly<Record<string, Method<null>>> = {
  if(_, site, environment) {
    checkArity(site, 2, 3);
    const [condition, then, otherwise] = site.args;
    return (isTruthy(condition?.(environment) ?? null) ? then : otherwise)?.(environment) ?? null;
  },
  date: conversion('a date such as "2031-03-02" or "2031-03-02 14:30"', toDate),
  duration: conversion('a duration such as "3d" or "2 hours"', (value) =>
    value instanceof DurationValue ? value : parseDuration(trimmedText(value)),
  ),
  number: conversion("a date, a boolean or the text of a number", toNumber),
  list: conversion("any value", (value) => (value instanceof ListValue ? value : new ListValue([value]))),
  now: method([], (_, _args, { row }) => new DateValue(row.now, true)),
  today: method([], (_, _args, { row }) => new DateValue(row.now, true).withoutTime()),
  link: method([TARGET, optional(ANY)], (_, [target, label], { row }) => toLink(target, row.file, label)),
  file: method([TARGET], (_, [target], { row }) => toLink(target, row.file).file),
  min: variadic(NUMBER, (_, numbers) => min(numbers)),
  max: variadic(NUMBER, (_, numbers) => max(numbers)),
  random: method([], Math.random),
  image: method([TARGET], (_, [target]) => new MarkedText("image", textOf(target) ?? target.toString())),
  icon: method([TEXT], (_, [name]) => new MarkedText("icon", name)),
  html: method([TEXT], (_, [markup]) => new MarkedText("html", markup)),
  escapeHTML: method([TEXT], (_, [text]) => text.replace(/[&<>"']/g, (mark) => HTML_ESCAPES[mark] ?? mark)),
  // From the first release of Bases, and still found in vaults.
  not: method([ANY], (_, [value]) => !isTruthy(value)),
  empty: method([ANY], (_, [value]) => isEmpty(value)),
};
