import { DAY_MS, type DurationValue } from "../values/duration-value.ts";
import type { Members } from "./define.ts";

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
