import { DateValue } from "../values/date-value.ts";
import type { Value } from "../values/value.ts";

/** Passes over the values of other types, and gives null when none is left. */
type Statistic<Result> = (values: readonly Value[]) => Result | null;

const overNumbers =
  (compute: (numbers: number[]) => number): Statistic<number> =>
  (values) => {
    const numbers = values.filter((value) => typeof value === "number");
    return numbers.length > 0 ? compute(numbers) : null;
  };

const overDates =
  (pick: (a: DateValue, b: DateValue) => DateValue): Statistic<DateValue> =>
  (values) => {
    const dates = values.filter((value) => value instanceof DateValue);
    return dates.length > 0 ? dates.reduce(pick) : null;
  };

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
const average = (numbers: number[]): number => total(numbers) / numbers.length;

/** The sum of no numbers is 0. */
export const sum = (values: readonly Value[]): number => overNumbers(total)(values) ?? 0;
export const mean = overNumbers(average);
export const min = overNumbers((numbers) => numbers.reduce((a, b) => Math.min(a, b)));
export const max = overNumbers((numbers) => numbers.reduce((a, b) => Math.max(a, b)));

export const median = overNumbers((numbers) => {
  const middle = (numbers.length - 1) / 2;
  return average(numbers.sort((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1));
});

/** Of the population, not of a sample. */
export const stddev = overNumbers((numbers) => {
  const centre = average(numbers);
  return Math.sqrt(average(numbers.map((number) => (number - centre) ** 2)));
});

export const earliest = overDates((a, b) => (b.timestamp < a.timestamp ? b : a));
export const latest = overDates((a, b) => (b.timestamp > a.timestamp ? b : a));
