import { LIMITS } from "../../../base/limits.ts";
import { VaultError } from "../../../base/vault-error.ts";
import { ISO_DAY, parseDay } from "../../../engine/dates.ts";
import type { TaskChanges } from "../../../features/tasks/index.ts";
import { DATE_FIELDS, FIELD_NAMES, type FieldName, idsIn, isWritable, PRIORITIES, type TaskFormat } from "../fields.ts";
import { loadRuleParser } from "../recurrence.ts";
import { parseTaskText, type TaskText } from "../task-text.ts";

/** A caller's `set`, checked. */
export interface Changes {
  readonly description?: string;
  readonly blockId?: string;
  /** The new values as they are written. A field that is named with `undefined` goes. */
  readonly fields: ReadonlyMap<FieldName, string | undefined>;
}

const EXPECTED: { readonly [Name in FieldName]?: string } = {
  id: "letters, digits, - and _",
  dependsOn: "ids with commas between them",
  priority: `one of ${PRIORITIES.join(", ")}`,
  recurrence: 'a rule such as "every 2 weeks on Monday" or "every month on the last when done"',
  onCompletion: "keep or delete",
};

const invalid = (key: string, expected: string): VaultError =>
  new VaultError("input.invalid", `Give "set.${key}" as ${expected}.`, { argument: `set.${key}` });

export async function parseChanges(set: TaskChanges, format: TaskFormat | undefined, now: Date): Promise<Changes> {
  const { text, ...given } = set;
  const worded = text === undefined ? undefined : parseText(text, format);
  // The new text may be a whole line with fields of its own, which would otherwise stand there twice.
  const fields = new Map(Object.entries(worded?.fields ?? {}) as [FieldName, string | undefined][]);
  for (const [key, value] of Object.entries(given)) {
    const name = FIELD_NAMES.find((known) => known === key);
    if (!name) {
      const message = `"set" has no field "${key}". Use text, ${FIELD_NAMES.join(", ")}.`;
      throw new VaultError("input.invalid", message, { argument: "set" });
    }
    if (value !== undefined) fields.set(name, value === null ? undefined : await parseField(name, value.trim(), now));
  }
  return { description: worded?.description, blockId: worded?.blockId, fields };
}

function parseText(text: string | null, format: TaskFormat | undefined): TaskText {
  if (text === null || text.trim() === "" || /[\r\n\0\u2028\u2029]/.test(text.trim())) {
    throw invalid("text", "one line that is not empty");
  }
  return parseTaskText(text.trim(), format);
}

async function parseField(name: FieldName, given: string, now: Date): Promise<string | undefined> {
  const longest = LIMITS.taskFieldLength.value;
  if (given.length > longest) throw invalid(name, `at most ${longest} characters`);
  if (DATE_FIELDS.some((date) => date === name)) return (await parseDay(now, `set.${name}`, given)).format(ISO_DAY);
  const value = name === "priority" || name === "onCompletion" ? given.toLowerCase() : given;
  if (name === "priority" && value === "none") return undefined;
  const isSound =
    isWritable(name, value) &&
    (name !== "onCompletion" || isKnownAction(value)) &&
    (name !== "recurrence" || (await loadRuleParser())(value) !== undefined);
  if (!isSound) throw invalid(name, `${EXPECTED[name]}, or as null to remove it`);
  return name === "dependsOn" ? idsIn(value).join(",") : value;
}

export const isKnownAction = (onCompletion: string): boolean => /^(?:keep|delete)$/i.test(onCompletion);

export const changedText = (task: TaskText, changes: Changes): TaskText => ({
  description: changes.description ?? task.description,
  fields: { ...task.fields, ...Object.fromEntries(changes.fields) },
  blockId: changes.blockId ?? task.blockId,
});
