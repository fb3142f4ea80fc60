import type { JsonObject, JsonValue } from "../../../base/json.ts";
import { type PageRequest, pageBounds } from "../../../base/paging.ts";
import type { Base, Filter, Statement, View } from "../base.ts";
import type { BaseGroup, BaseQueryResult, BaseRow } from "../base-query.ts";
import type { Environment } from "../evaluate/environment.ts";
import { FileRow } from "../evaluate/file-row.ts";
import type { Program } from "../evaluate/program.ts";
import { parsePropertyId } from "../property-id.ts";
import { isTruthy } from "../values/conversions.ts";
import { attempt, Failure } from "../values/failure.ts";
import type { FileValue, Value } from "../values/value.ts";
import { type Group, groupRows } from "./group-rows.ts";
import type { Runner } from "./runner.ts";
import { sortRows } from "./sort-rows.ts";
import { compileSummaries } from "./summaries.ts";

const PAGE_SIZE = 50;
const GROUPS_LISTED_WHOLE = 100;

/** Turns a value into a cell of the file `row`, or into the key of a group. */
export type CellShower = (value: Value | Failure, row?: string) => JsonValue;

interface ViewRun {
  readonly base: Base;
  readonly view: View;
  readonly program: Program;
  readonly runner: Runner;
  readonly showCell: CellShower;
}

type ViewResult = Pick<BaseQueryResult, "total" | "nextOffset" | "rows" | "groups" | "summaries">;

/** Sorts the rows, applies the view's limit, groups, and only then works out the cells of one page. */
export async function runView(run: ViewRun, matching: readonly FileRow[], request: PageRequest): Promise<ViewResult> {
  const { base, view, program, runner } = run;
  const { start, end, total, nextOffset } = pageBounds(matching.slice(0, view.limit).length, request, PAGE_SIZE);
  const needsAllRows = view.groupBy !== undefined || view.summaries.size > 0;
  const sorted = await sortRows(matching, view.sort, needsAllRows ? total : end, runner);
  const groups = view.groupBy && (await groupRows(sorted, view.groupBy, runner));
  const page = (groups?.flatMap(({ rows }) => rows) ?? sorted).slice(start, end);
  const summarize = view.summaries.size > 0 && (await runner.run(() => compileSummaries(base, view, program)));
  return {
    total,
    ...(nextOffset !== undefined && { nextOffset }),
    rows: await readCells(run, page),
    ...(groups && {
      groups: await runner.map(listedGroups(groups, start, end), (group) => describe(run, group, summarize)),
    }),
    ...(summarize && { summaries: await runner.run(() => summarize(sorted)) }),
  };
}

/** The rows that pass the filters of the base and of the view. */
export async function filterRows(
  { base, view, program, runner }: ViewRun,
  files: readonly FileValue[],
): Promise<FileRow[]> {
  const holds = await runner.run(() => {
    for (const [name, source] of base.formulas) program.define(name, source);
    return compileFilter({ operator: "and", operands: [base.filter, view.filter] }, program);
  });
  const rows = await runner.map(files, (file) => {
    const row = new FileRow(file, program);
    if (holds(row.environment)) return row;
    row.release();
    return undefined;
  });
  return rows.filter((row) => row !== undefined);
}

function readCells({ view, runner, showCell }: ViewRun, rows: readonly FileRow[]): Promise<BaseRow[]> {
  const columns = view.order.map((id) => ({ id, property: parsePropertyId(id) }));
  return runner.map(rows, (row) => ({
    path: row.file.path,
    values: Object.fromEntries(columns.map(({ id, property }) => [id, showCell(row.read(property), row.file.path)])),
  }));
}

type PlacedGroup = Group & { readonly offset: number };

function listedGroups(groups: readonly Group[], start: number, end: number): PlacedGroup[] {
  let next = 0;
  const placed = groups.map(({ key, rows }) => {
    next += rows.length;
    return { key, rows, offset: next - rows.length };
  });
  if (placed.length <= GROUPS_LISTED_WHOLE) return placed;
  return placed.filter(({ offset, rows }) => offset < end && offset + rows.length > start);
}

function describe(
  { showCell }: ViewRun,
  { key, rows, offset }: PlacedGroup,
  summarize: false | ((rows: FileRow[]) => JsonObject),
): BaseGroup {
  return { key: showCell(key), count: rows.length, offset, ...(summarize && { summaries: summarize(rows) }) };
}

type Test = (environment: Environment) => boolean;

/** `not` holds when none of its operands does. A group without operands filters nothing out. */
function compileFilter(filter: Filter, program: Program): Test {
  if ("source" in filter) return compileStatement(filter, program);
  const tests = filter.operands.filter(hasStatement).map((operand) => compileFilter(operand, program));
  if (filter.operator === "or") return (environment) => tests.some((test) => test(environment));
  if (filter.operator === "not") return (environment) => !tests.some((test) => test(environment));
  return tests.length === 1 ? (tests[0] as Test) : (environment) => tests.every((test) => test(environment));
}

const hasStatement = (filter: Filter): boolean => "source" in filter || filter.operands.some(hasStatement);

/** A statement that fails does not hold. */
function compileStatement({ source, place }: Statement, program: Program): Test {
  const { evaluate } = program.compile(source, place);
  return (environment) => {
    const result = attempt(evaluate, environment);
    if (!(result instanceof Failure)) return isTruthy(result);
    program.warnings.add(place, `Failed first for "${environment.row.file.path}". ${result.message}`);
    return false;
  };
}
