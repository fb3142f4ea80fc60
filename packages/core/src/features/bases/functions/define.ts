import type { Environment, Evaluator } from "../evaluate/environment.ts";
import { typeOf } from "../values/conversions.ts";
import { Failure } from "../values/failure.ts";
import { ListValue, type Value } from "../values/value.ts";
import type { Parameter } from "./parameters.ts";

/** A call as written. Its arguments are not evaluated yet. */
export interface CallSite {
  readonly name: string;
  readonly args: readonly Evaluator[];
}

export type Method<Self> = (self: Self, site: CallSite, environment: Environment) => Value;

/** What can follow a dot after a value of one type. */
export interface Members<Self> {
  readonly fields?: Readonly<Record<string, (self: Self) => Value>>;
  readonly methods?: Readonly<Record<string, Method<Self>>>;
}

type Arguments<Parameters> = {
  [Index in keyof Parameters]: Parameters[Index] extends Parameter<infer Accepted> ? Accepted : never;
};

const REFUSED_NULL = Symbol("refused null");

/** A method with typed parameters. It gives null when an argument is null and its parameter does not take null. */
export function method<Self, const Parameters extends readonly Parameter<unknown>[]>(
  parameters: Parameters,
  run: (self: Self, args: Arguments<Parameters>, environment: Environment) => Value,
): Method<Self> {
  const required = parameters.filter(({ optional }) => !optional).length;
  return (self, site, environment) => {
    checkArity(site, required, parameters.length);
    const args = parameters.map((parameter, index) => accept(parameter, site.args[index]?.(environment) ?? null, site));
    return args.includes(REFUSED_NULL) ? null : run(self, args as Arguments<Parameters>, environment);
  };
}

/** A method that takes any number of arguments of one type. A list stands for its members, and nulls are left out. */
export function variadic<Self, Accepted>(
  parameter: Parameter<Accepted>,
  run: (self: Self, args: Accepted[]) => Value,
): Method<Self> {
  return (self, site, environment) => {
    checkArity(site, 1, Number.POSITIVE_INFINITY);
    const { items } = ListValue.from(site.args, (argument) => argument(environment));
    const args = flatten(items).map((value) => accept(parameter, value, site));
    const accepted = args.filter((argument): argument is Accepted => argument !== REFUSED_NULL);
    return args.length > 0 && accepted.length === 0 ? null : run(self, accepted);
  };
}

export const flatten = (values: readonly Value[]): readonly Value[] =>
  values.some((value) => value instanceof ListValue)
    ? values.flatMap((value) => (value instanceof ListValue ? flatten(value.items) : value))
    : values;

/** The first argument of a call as a function of two names, such as the `value` and `index` of `map`. */
export function callbackOf(site: CallSite, environment: Environment, positionName: "index" | "key") {
  const locals = new Map(environment.locals);
  const inner = { row: environment.row, locals };
  const invoke = (value: Value, position: Value): Value => {
    locals.set("value", value).set(positionName, position);
    return site.args[0]?.(inner) ?? null;
  };
  return { invoke, locals };
}

export function checkArity({ name, args }: CallSite, least: number, most: number): void {
  if (args.length >= least && args.length <= most) return;
  const wanted = least === most ? least : args.length < least ? `at least ${least}` : `at most ${most}`;
  throw new Failure(`Wrong number of arguments for "${name}": it takes ${wanted}, but got ${args.length}.`);
}

function accept<Accepted>(
  parameter: Parameter<Accepted>,
  value: Value,
  { name }: CallSite,
): Accepted | typeof REFUSED_NULL {
  const accepted = parameter.accept(value);
  if (accepted !== undefined) return accepted;
  if (value === null) return REFUSED_NULL;
  throw new Failure(`"${name}" takes ${parameter.what}, not this ${typeOf(value)}.`);
}
