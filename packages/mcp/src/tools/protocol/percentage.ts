import * as v from "valibot";

export const percentage = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
