import { isTruthy } from "../values/conversions.ts";
import type { DateValue } from "../values/date-value.ts";
import { DAY_MS, type DurationValue } from "../values/duration-value.ts";
import { Failure } from "../values/failure.ts";
import type { RegexValue } from "../values/regex-value.ts";
import { type LinkValue, ListValue, ObjectValue } from "../values/value.ts";
import { callbackOf, checkArity, type Members, method } from "./define.ts";
import { hasLink } from "./file-members.ts";
import { NUMBER, optional, SHORT_TEXT, TARGET, TEXT } from "./parameters.ts";

// The members of the types that have only a few. Strings, lists and files each have a file of their own.

export const dateMembers: Members<DateValue> = {
  fields: {
    year: ({ date }) => date.getFullYear(),
    month: ({ date }) => date.getMonth() + 1,
    day: ({ date }) => date.getDate(),
    hour: ({ date }) => date.getHours(),
    minute: ({ date }) => date.getMinutes(),
    second: ({ date }) => date.getSeconds(),
    millisecond: ({ date }) => date.getMilliseconds(),
    timestamp: ({ timestamp }) => timestamp,
  },
  methods: {
    date: method([], (date) => date.withoutTime()),
    time: method([], (date) => date.format("HH:mm:ss")),
    format: method([SHORT_TEXT], ({ timestamp }, [pattern], { row }) => row.locale.at(timestamp).format(pattern)),
    relative: method([], ({ timestamp }, _, { row }) => row.locale.at(timestamp).from(row.now)),
  },
};

/** Each field is the whole duration in that unit, with a fraction. */
export const durationMembers: Members<DurationValue> = {
  fields: {
    years: ({ totalMonths }) => totalMonths / 12,
    months: ({ totalMonths }) => totalMonths,
    weeks: ({ totalMilliseconds }) => totalMilliseconds / (7 * DAY_MS),
    days: ({ totalMilliseconds }) => totalMilliseconds / DAY_MS,
    hours: ({ totalMilliseconds }) => totalMilliseconds / 3_600_000,
    minutes: ({ totalMilliseconds }) => totalMilliseconds / 60_000,
    seconds: ({ totalMilliseconds }) => totalMilliseconds / 1_000,
    milliseconds: ({ totalMilliseconds }) => totalMilliseconds,
  },
};

/** A link also has the members of a string, which work on its target. */
export const linkMembers: Members<LinkValue> = {
  methods: {
    asFile: method([], ({ file }) => file),
    linksTo: method([TARGET], ({ file }, [target], { row }) => file !== null && hasLink(file, target, row.file)),
  },
};

export const numberMembers: Members<number> = {
  methods: {
    abs: method([], Math.abs),
    ceil: method([], Math.ceil),
    floor: method([], Math.floor),
    round: method([optional(NUMBER)], (number, [digits]) => round(number, digits ?? 0)),
    toFixed: method([optional(NUMBER)], (number, [digits]) => toFixed(number, digits ?? 0)),
  },
};

export function round(number: number, digits: number): number {
  const scale = 10 ** Math.trunc(digits);
  const rounded = Math.round(number * scale) / scale;
  return Number.isFinite(rounded) ? rounded : number;
}

function toFixed(number: number, digits: number): string {
  if (digits < 0 || digits > 100) throw new Failure('"toFixed" takes 0 to 100 digits.');
  return number.toFixed(digits);
}

export const objectMembers: Members<ObjectValue> = {
  methods: {
    keys: method([], ({ keys }) => new ListValue(keys)),
    values: method([], (object) => ListValue.from(object.keys, (key) => object.get(key))),
    filter(object, site, environment) {
      checkArity(site, 1, 1);
      const { invoke } = callbackOf(site, environment, "key");
      const kept = Object.entries(object.data).filter(([key]) => isTruthy(invoke(object.get(key), key)));
      return new ObjectValue(Object.fromEntries(kept), object.source);
    },
    map(object, site, environment) {
      checkArity(site, 1, 1);
      const { invoke } = callbackOf(site, environment, "key");
      return ListValue.from(object.keys, (key) => invoke(object.get(key), key));
    },
  },
};

export const regexMembers: Members<RegexValue> = {
  methods: { matches: method([TEXT], (regex, [text]) => regex.use(text, (pattern) => pattern.test(text))) },
};
