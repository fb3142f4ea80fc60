import { LIMITS } from "../../../base/limits.ts";
import { textOf } from "../values/conversions.ts";
import { RegexValue } from "../values/regex-value.ts";
import { FileValue, LinkValue, type Value } from "../values/value.ts";

export interface Parameter<Accepted> {
  /** Completes "The function takes …". */
  readonly what: string;
  readonly optional?: boolean;
  /** Undefined refuses the value. */
  accept(value: Value): Accepted | undefined;
}

export const ANY: Parameter<Value> = { what: "any value", accept: (value) => value };

export const TEXT: Parameter<string> = { what: "a string", accept: textOf };

/** Text of limited length, for a date format: Moment needs far more memory to read a format than the format takes. */
export const SHORT_TEXT: Parameter<string> = {
  what: `a string of at most ${LIMITS.queryLength.value} characters`,
  accept(value) {
    const text = textOf(value);
    return text !== undefined && text.length <= LIMITS.queryLength.value ? text : undefined;
  },
};

export const NUMBER: Parameter<number> = {
  what: "a number",
  accept: (value) => (typeof value === "number" ? value : undefined),
};

export const PATTERN: Parameter<string | RegexValue> = {
  what: "a string or a regex",
  accept: (value) => (value instanceof RegexValue ? value : textOf(value)),
};

export const TARGET: Parameter<string | LinkValue | FileValue> = {
  what: "a path, a link or a file",
  accept: (value) => (value instanceof LinkValue || value instanceof FileValue ? value : textOf(value)),
};

/** An argument that is left out arrives as null. */
export const optional = <Accepted>({ what, accept }: Parameter<Accepted>): Parameter<Accepted | null> => ({
  what,
  optional: true,
  accept: (value) => (value === null ? null : accept(value)),
});
