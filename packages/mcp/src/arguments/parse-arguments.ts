import { VaultError } from "@vault/core";
import * as v from "valibot";
import { decodeArguments } from "./decode-arguments.ts";
import { refuseCrowded } from "./refuse-crowded.ts";
import { alternativesOf, isRecord, type SchemaShape } from "./schema-shape.ts";

type Issue = v.BaseIssue<unknown>;

/** Decodes a call's arguments and checks them against a tool's input. */
export function parseArguments(entries: v.ObjectEntries, given: unknown): Record<string, unknown> {
  refuseCrowded(given);
  const schema = v.strictObject(entries);
  const decoded = decodeArguments(schema, given ?? {});
  if (!isRecord(decoded))
    throw new VaultError(
      "input.invalid",
      `The arguments must be a JSON object, as in {"name": "value"}. ${takes(entries)}.`,
    );
  const { issues, output } = v.safeParse(schema, decoded, { abortEarly: true });
  if (issues) throw invalidArgument(issues[0], entries, decoded);
  refuseLooseRecords(schema, decoded, []);
  // Valibot's output has the defaults, but drops keys such as "constructor", which are ordinary property names.
  return { ...(output as object), ...decoded };
}

/** Checks what Valibot lets pass: an array in place of an object, and the values under keys that it skips. */
function refuseLooseRecords(schema: SchemaShape, value: unknown, path: readonly unknown[]): void {
  if (typeof value !== "object" || value === null) return;
  const fitting = alternativesOf(schema).filter((option) => v.is(option, value));
  const shape = fitting.find((option) => !Array.isArray(value) || !(option.entries || option.value));
  if (!shape) throw invalid(path, "must be an object, not an array");
  if (!shape.item && !shape.entries && !shape.value) return;
  for (const [key, member] of Object.entries(value)) {
    const inner = shape.item ?? shape.value ?? shape.entries?.[key];
    if (!inner) continue;
    const place = [...path, shape.item ? Number(key) : key];
    if (shape.value && !v.is(inner, member)) throw invalid(place, `must be ${inner.expects}`);
    refuseLooseRecords(inner, member, place);
  }
}

function invalidArgument(first: Issue, entries: v.ObjectEntries, args: Record<string, unknown>): VaultError {
  const unknown = Object.keys(args).find((key) => !Object.hasOwn(entries, key));
  const { issue, path } = deepestIssue(first);
  const missing = issue.path?.at(-1)?.origin === "key" && issue.expected !== "never";
  if (unknown !== undefined) {
    const also = missing ? `, and "${nameOf(path)}" is missing` : "";
    return invalid([unknown], `is unknown${also}. ${takes(entries)}`);
  }
  if (missing) return invalid(path, "is missing");
  if (issue.expected === "never") return invalid(path, "is unknown");
  const wanted = wantedBy(issue);
  if (!wanted) return invalid(path, `is not valid. ${issue.message.slice(0, 200)}`);
  return invalid(path, `must be ${wanted}, not ${issue.received.slice(0, 80)}`);
}

/** Undefined for a check that only its own message explains. */
function wantedBy({ kind, type, expected, requirement }: Issue): string | null | undefined {
  if (type === "integer") return "a whole number";
  if (type === "min_value") return `${requirement} or more`;
  if (type === "max_value") return `${requirement} or less`;
  return kind === "validation" ? undefined : expected;
}

/** Valibot reports an issue for each alternative of a union. One inside the value shows which alternative the caller meant. */
function deepestIssue(issue: Issue, above: readonly unknown[] = []): { issue: Issue; path: unknown[] } {
  const path = [...above, ...(issue.path ?? []).map((item) => item.key)];
  const inner = issue.issues?.find((candidate) => candidate.path);
  return inner ? deepestIssue(inner, path) : { issue, path };
}

const takes = (entries: v.ObjectEntries): string =>
  `This tool takes: ${Object.keys(entries).join(", ") || "no arguments"}`;

const nameOf = (path: readonly unknown[]): string =>
  path.map((key, index) => (typeof key === "number" ? `[${key}]` : index > 0 ? `.${key}` : key)).join("");

function invalid(path: readonly unknown[], problem: string): VaultError {
  const argument = nameOf(path);
  return new VaultError("input.invalid", `The argument "${argument}" ${problem}.`.replace(/\.\.$/, "."), { argument });
}
