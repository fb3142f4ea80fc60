import type { JsonObject } from "../../../base/json.ts";
import type { Base, View } from "../base.ts";
import type { FileRow } from "../evaluate/file-row.ts";
import type { Program } from "../evaluate/program.ts";
import { unique } from "../functions/list-members.ts";
import { earliest, latest, max, mean, median, min, stddev, sum } from "../functions/statistics.ts";
import { round } from "../functions/value-members.ts";
import { parsePropertyId } from "../property-id.ts";
import { isEmpty, toCell } from "../values/conversions.ts";
import { attempt, Failure } from "../values/failure.ts";
import { ListValue, sizeOf, type Value } from "../values/value.ts";

/** Takes a column, and the first of its rows. */
type Summary = (values: readonly Value[], first: FileRow | undefined) => Value;

const rounded =
  (compute: (values: readonly Value[]) => number | null): Summary =>
  (values) => {
    const number = compute(values);
    return number === null ? null : round(number, 2);
  };

const counting =
  (counts: (value: Value) => boolean): Summary =>
  (values) =>
    values.filter(counts).length;

function range(values: readonly Value[]): Value {
  const [least, most] = [min(values), max(values)];
  if (least !== null && most !== null) return most - least;
  const [first, last] = [earliest(values), latest(values)];
  return first && last ? last.since(first) : null;
}

const BUILT_IN: Readonly<Record<string, Summary>> = {
  Average: rounded(mean),
  Sum: rounded(sum),
  Stddev: rounded(stddev),
  Min: (values) => min(values) ?? earliest(values),
  Max: (values) => max(values) ?? latest(values),
  Median: median,
  Range: range,
  Earliest: earliest,
  Latest: latest,
  Checked: counting((value) => value === true),
  Unchecked: counting((value) => value === false),
  Empty: counting(isEmpty),
  Filled: counting((value) => !isEmpty(value)),
  Unique: (values) => unique(values.filter((value) => !isEmpty(value))).length,
};

/** Gives a function from rows to their summaries by property id. A cell that failed counts as empty. */
export function compileSummaries(base: Base, view: View, program: Program): (rows: readonly FileRow[]) => JsonObject {
  const summaries = [...view.summaries].map(([id, name]) => ({
    id,
    property: parsePropertyId(id),
    summary: summaryNamed(name, base, program),
  }));
  return (rows) =>
    Object.fromEntries(
      summaries.map(({ id, property, summary }) => {
        const values = rows.map((row) => row.read(property)).map((value) => (value instanceof Failure ? null : value));
        const result = attempt((column) => summary(column, rows[0]), values);
        program.hold(sizeOf(result));
        return [id, toCell(result)];
      }),
    );
}

function summaryNamed(name: string, base: Base, program: Program): Summary {
  const source = base.summaries.get(name);
  if (source !== undefined) {
    const { evaluate } = program.compile(source, `summaries.${name}`);
    return (values, row) => (row ? evaluate({ row, locals: new Map([["values", new ListValue(values)]]) }) : null);
  }
  const builtIn = Object.entries(BUILT_IN).find(([known]) => known.toLowerCase() === name.toLowerCase());
  if (builtIn) return builtIn[1];
  return () => {
    throw new Failure(
      `There is no such summary. Define it under "summaries", or use ${Object.keys(BUILT_IN).join(", ")}.`,
    );
  };
}
