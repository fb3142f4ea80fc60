import { LIMITS } from "../../../base/limits.ts";
import type { Locale } from "../../../engine/locale.ts";
import { readMember } from "../functions/dispatch.ts";
import type { PropertyId } from "../property-id.ts";
import { attempt, Failure } from "../values/failure.ts";
import { type FileValue, sizeOf, type Value } from "../values/value.ts";
import type { Environment, Row } from "./environment.ts";
import type { Compiled, Program } from "./program.ts";

/** A formula that is being worked out, and the one that asked for it. */
interface Pending {
  readonly name: string;
  /** The nesting of this formula and of all that wait for it. */
  readonly depth: number;
  readonly caller: Pending | undefined;
}

/** A row that works out each of its formulas once. */
export class FileRow implements Row {
  readonly file: FileValue;
  readonly environment: Environment = { row: this };
  readonly #program: Program;
  readonly #results: (Value | Failure | undefined)[] = [];
  #pending: Pending | undefined;
  #heldSize = 0;

  constructor(file: FileValue, program: Program) {
    this.file = file;
    this.#program = program;
  }

  get host(): FileValue | null {
    const { host, warnings } = this.#program;
    if (!host) warnings.add("this", 'The base uses it, but no file was given. Name one in the "this" argument.');
    return host;
  }

  get now(): number {
    return this.#program.now;
  }

  get locale(): Locale {
    const { locale, refusal } = this.#program.locale;
    if (refusal) this.#program.warnings.add("locale", refusal.message);
    return locale;
  }

  formula(name: string): Value {
    const result = this.#resultOf(name);
    if (result instanceof Failure) throw result;
    return result;
  }

  /** The value of a column. */
  read({ owner, name }: PropertyId): Value | Failure {
    if (owner === "formula") return this.#resultOf(name);
    return this.#hold(attempt((file) => readMember(owner === "file" ? file : file.properties, name), this.file));
  }

  /** Call it for a row that is dropped, so that its values no longer count against the query's limit on memory. */
  release(): void {
    this.#program.hold(-this.#heldSize);
  }

  #resultOf(name: string): Value | Failure {
    const formula = this.#program.formulas.get(name);
    if (!formula) {
      this.#program.warnings.add(`formula.${name}`, 'There is no such formula. Define it under "formulas".');
      return null;
    }
    const known = this.#results[formula.slot];
    if (known !== undefined) return known;
    const result = this.#hold(this.#evaluate(name, formula));
    this.#results[formula.slot] = result;
    return result;
  }

  #evaluate(name: string, { evaluate, depth }: Compiled): Value | Failure {
    const caller = this.#pending;
    const cycle = caller && cycleThrough(name, caller);
    if (cycle) return new Failure(`Formulas refer to each other in a cycle: ${cycle.join(" -> ")}.`);
    const pending = { name, depth: depth + (caller?.depth ?? 0), caller };
    if (pending.depth > LIMITS.formulaDepth.value) {
      return new Failure(`Formulas that use each other nest deeper than ${LIMITS.formulaDepth.value} levels.`);
    }
    this.#pending = pending;
    try {
      return attempt(evaluate, this.environment);
    } finally {
      this.#pending = caller;
    }
  }

  #hold(result: Value | Failure): Value | Failure {
    const size = sizeOf(result);
    this.#heldSize += size;
    this.#program.hold(size);
    return result;
  }
}

function cycleThrough(name: string, innermost: Pending): string[] | undefined {
  const names = [name];
  for (let pending: Pending | undefined = innermost; pending; pending = pending.caller) {
    names.push(pending.name);
    if (pending.name === name) return names.reverse();
  }
  return undefined;
}
