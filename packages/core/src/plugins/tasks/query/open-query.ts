import { lengthFault } from "../../../base/query-faults.ts";
import { expectVaultError, VaultError } from "../../../base/vault-error.ts";
import type { Warning } from "../../../change/plan.ts";
import type { VaultView } from "../../../engine/vault-view.ts";
import { PROPERTIES } from "../../../facts/note-facts.ts";
import { namesOf } from "../read-task.ts";
import type { TasksSettings } from "../settings.ts";
import { Expander, propertyOf, type QueryNote, splitLines } from "./expand-query.ts";
import type { Instruction } from "./instruction.ts";
import { layoutOf } from "./layout.ts";
import { IGNORES_GLOBAL_QUERY, parseQuery, type Query } from "./parse-query.ts";
import type { QueryContext } from "./query-context.ts";
import { prepareFilters, type TaskTest } from "./run-query.ts";

const GLOBAL_QUERY = "the global query in the Tasks plugin's settings";
const NOTE_INSTRUCTIONS = "TQ_extra_instructions";

export async function readQueryNote(view: VaultView, path: string | undefined): Promise<QueryNote | undefined> {
  if (!path) return undefined;
  const note = await view.facts.noteFrom(await view.files.readText(path), [PROPERTIES]);
  return { names: namesOf(note.path), properties: note.get(PROPERTIES).values };
}

/** A query as the plugin runs it in a note: the global query, then the note's own instructions, then the text. */
export function composeQuery(
  text: string,
  note: QueryNote | undefined,
  { globalQuery, presets }: TasksSettings,
): Query & { readonly instructions: readonly Instruction[] } {
  const tooLong = lengthFault(text.length);
  if (tooLong) throw new VaultError("task_list.invalid_query", `The query ${tooLong}`);
  const expand = (lines: string, source: string) => {
    const expander = new Expander({ note, presets });
    return splitLines(lines, source).flatMap((instruction) => expander.expand(instruction));
  };
  const extra = note && propertyOf(note, NOTE_INSTRUCTIONS);
  const own = [
    ...expand([extra ?? []].flat().join("\n"), `the note's ${NOTE_INSTRUCTIONS}`),
    ...expand(text, "the query"),
  ];
  const isAlone = own.some((instruction) => IGNORES_GLOBAL_QUERY.test(instruction.text));
  const instructions = isAlone ? own : [...expand(globalQuery, GLOBAL_QUERY), ...own];
  return { ...parseQuery(instructions, layoutOf(note)), instructions };
}

/** Whether a text is a valid query, and has a filter among its lines. */
export function holdsFilters(text: string): boolean {
  try {
    return parseQuery(splitLines(text, "the query"), layoutOf(undefined)).filters.length > 0;
  } catch (error) {
    expectVaultError(error);
    return false;
  }
}

/** Only the filters of the global query, for a plain listing. That must not fail, so a bad line gives a warning. */
export async function prepareGlobalFilters(
  note: QueryNote | undefined,
  { globalQuery, presets }: TasksSettings,
  context: QueryContext,
): Promise<{ tests: TaskTest[]; warnings: Warning[] }> {
  const expander = new Expander({ note, presets });
  const tests: TaskTest[] = [];
  const warnings: Warning[] = [];
  for (const line of splitLines(globalQuery, GLOBAL_QUERY)) {
    try {
      const filtering = expander.expand(line).filter(({ text }) => !/^(?:sort|group|view columns) by /i.test(text));
      tests.push(...(await prepareFilters(parseQuery(filtering, layoutOf(undefined)), context)));
    } catch (error) {
      const message = `${expectVaultError(error).message} Such lines were left out, so more tasks may be listed.`;
      warnings[0] ??= { code: "global_query_ignored", message };
    }
  }
  return { tests, warnings };
}
