import type { RegexValue } from "../values/regex-value.ts";
import { type Members, method } from "./define.ts";
import { TEXT } from "./parameters.ts";

export const regexMembers: Members<RegexValue> = {
  methods: { matches: method([TEXT], (regex, [text]) => regex.use(text, (pattern) => pattern.test(text))) },
};
