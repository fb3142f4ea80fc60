import { isTruthy, textOf } from "../values/conversions.ts";
import { equals, isWithinTag } from "../values/equality.ts";
import { MarkedText } from "../values/marked-text.ts";
import { compareSortKeys, sortKeyOf } from "../values/ordering.ts";
import { ListValue, type Value } from "../values/value.ts";
import { callbackOf, checkArity, flatten, type Members, type Method, method, variadic } from "./define.ts";
import { ANY, NUMBER, optional, TEXT } from "./parameters.ts";
import { earliest, latest, max, mean, median, min, stddev, sum } from "./statistics.ts";

const statistic = (compute: (values: readonly Value[]) => Value): Method<ListValue> =>
  method([], ({ items }) => compute(items));

export const listMembers: Members<ListValue> = {
  fields: { length: ({ items }) => items.length },
  methods: {
    contains: method([ANY], ({ items }, [wanted]) => contains(items, wanted)),
    containsAll: variadic(ANY, ({ items }, wanted) => wanted.every((value) => contains(flatten(items), value))),
    containsAny: variadic(ANY, ({ items }, wanted) => wanted.some((value) => contains(flatten(items), value))),
    join: method([optional(TEXT)], (list, [separator]) => list.join(separator ?? ",")),
    flat: method([], ({ items }) => new ListValue(flatten(items))),
    reverse: method([], ({ items }) => new ListValue(items.toReversed())),
    sort: method([], ({ items }) => new ListValue(sort(items))),
    unique: method([], ({ items }) => new ListValue(unique(items))),
    slice: method(
      [NUMBER, optional(NUMBER)],
      ({ items }, [start, end]) => new ListValue(items.slice(start, end ?? undefined)),
    ),
    filter({ items }, site, environment) {
      checkArity(site, 1, 1);
      const { invoke } = callbackOf(site, environment, "index");
      return new ListValue(items.filter((item, index) => isTruthy(invoke(item, index))));
    },
    map({ items }, site, environment) {
      checkArity(site, 1, 1);
      return ListValue.from(items, callbackOf(site, environment, "index").invoke);
    },
    reduce({ items }, site, environment) {
      checkArity(site, 1, 2);
      const { invoke, locals } = callbackOf(site, environment, "index");
      return items.reduce((accumulated: Value, item, index) => {
        locals.set("acc", accumulated);
        return invoke(item, index);
      }, site.args[1]?.(environment) ?? null);
    },
    sum: statistic(sum),
    mean: statistic(mean),
    median: statistic(median),
    stddev: statistic(stddev),
    min: statistic(min),
    max: statistic(max),
    earliest: statistic(earliest),
    latest: statistic(latest),
  },
};

function contains(items: readonly Value[], wanted: Value): boolean {
  const text = textOf(wanted);
  return items.some((item) =>
    item instanceof MarkedText && item.type === "tag" && text !== undefined
      ? isWithinTag(item.text, text)
      : equals(item, wanted),
  );
}

const sort = (items: readonly Value[]): Value[] =>
  items
    .map((item) => ({ item, key: sortKeyOf(item) }))
    .sort((a, b) => compareSortKeys(a.key, b.key))
    .map(({ item }) => item);

/** The first of the values that print alike. So `1` and `"1"` are one, but two links to one file can be two. */
export function unique(items: readonly Value[]): Value[] {
  const seen = new Set<string | undefined>();
  return items.filter((item) => seen.size < seen.add(item?.toString()).size);
}
