import { Failure } from "../values/failure.ts";
import { type Members, method } from "./define.ts";
import { NUMBER, optional } from "./parameters.ts";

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
