import { loadMoment } from "../../engine/dates.ts";
import type { Note } from "../../facts/note.ts";
import { type NoteTask, TASKS } from "../../features/tasks/index.ts";
import { folderOf, isWithin, nameOf, stemOf, toNfc } from "../../path/names.ts";
import { type Day, dayOf, isRealDay } from "./days.ts";
import { type DateField, type Fields, PRIORITIES } from "./fields.ts";
import type { ReadingSettings } from "./settings.ts";
import { isOpen, type Status, statusOf } from "./statuses.ts";
import { parseTaskText, type TaskText, tagsIn } from "./task-text.ts";

/** The names that queries have for a note. A folder ends in `/`, and the vault's own is `/`. */
export interface NoteNames {
  readonly path: string;
  readonly pathWithoutExtension: string;
  readonly filename: string;
  readonly filenameWithoutExtension: string;
  readonly folder: string;
  /** The outermost folder. */
  readonly root: string;
}

/** A checkbox as the plugin understands it. */
export interface PluginTask extends TaskText, Readonly<Record<DateField, Day | undefined>> {
  readonly source: NoteTask;
  readonly file: NoteNames;
  /** False for a checkbox that the plugin passes over, since it lacks the global filter. */
  readonly isTracked: boolean;
  readonly status: Status;
  readonly isOpen: boolean;
  /** The description without the global filter, which filters and sorting do not see. */
  readonly wording: string;
  readonly tags: readonly string[];
  /** An index into {@link PRIORITIES}. */
  readonly priority: number;
  /** The text of the nearest heading above; `""` if there is none. */
  readonly heading: string;
}

const NO_TAGS: readonly string[] = [];

export function namesOf(path: string): NoteNames {
  const folder = folderOf(path);
  return {
    path,
    pathWithoutExtension: path.replace(/\.md$/i, ""),
    filename: nameOf(path),
    filenameWithoutExtension: nameOf(path).replace(/\.md$/i, ""),
    folder: `${folder}/`,
    root: `${folder.split("/", 1)[0]}/`,
  };
}

export const holdsGlobalFilter = (text: string, { globalFilter }: ReadingSettings): boolean =>
  globalFilter === "" || toNfc(text).includes(toNfc(globalFilter));

/** The global filter with its accents composed or not, as this text writes it. */
export const globalFilterAsIn = (text: string, { globalFilter }: ReadingSettings): string =>
  text.includes(globalFilter)
    ? globalFilter
    : globalFilter.normalize(text.includes(toNfc(globalFilter)) ? "NFC" : "NFD");

/** Gives the function that reads the tasks of a note, which must have the fact `TASKS`. */
export async function loadTaskReader(settings: ReadingSettings): Promise<(note: Note) => PluginTask[]> {
  const dayInName = await loadNameDates(settings);
  return (note) => {
    const file = namesOf(note.path);
    const impliedDay = dayInName(note.path);
    return note.get(TASKS).tasks.map((source) => readTask(source, file, impliedDay, settings));
  };
}

function readTask(
  source: NoteTask,
  file: NoteNames,
  impliedDay: Day | undefined,
  settings: ReadingSettings,
): PluginTask {
  const { description, fields, blockId } = parseTaskText(source.text, settings.format);
  const globalFilter = globalFilterAsIn(description, settings);
  const status = statusOf(settings.statuses, source.status);
  const tags = tagsIn(description).filter((tag) => tag !== globalFilter);
  const day = (name: DateField) => (fields[name] === undefined ? undefined : dayOf(fields[name]));
  return {
    source,
    file,
    isTracked: holdsGlobalFilter(source.text, settings),
    status,
    isOpen: isOpen(status),
    description,
    wording: globalFilter === "" ? description : description.replace(globalFilter, "").trim(),
    fields,
    blockId,
    tags: tags.length > 0 ? tags : NO_TAGS,
    priority: PRIORITIES.indexOf(fields.priority ?? "none"),
    heading: source.repeatedHeading ?? source.heading.at(-1) ?? "",
    created: day("created"),
    start: day("start"),
    scheduled: isUndated(fields) ? impliedDay : day("scheduled"),
    due: day("due"),
    cancelled: day("cancelled"),
    done: day("done"),
  };
}

const isUndated = ({ start, scheduled, due }: Fields): boolean => (start ?? scheduled ?? due) === undefined;

/** The plugin's "Use filename as Scheduled date for undated tasks". */
async function loadNameDates({ filenameDates }: ReadingSettings): Promise<(path: string) => Day | undefined> {
  if (!filenameDates) return () => undefined;
  const { folders, format } = filenameDates;
  const moment = format === undefined ? undefined : await loadMoment();
  return (path) => {
    if (folders.length > 0 && !folders.some((folder) => isWithin(toNfc(path), toNfc(folder)))) return undefined;
    const name = stemOf(path);
    const formatted = moment?.(name, format, true);
    if (formatted?.isValid()) return dayOf(formatted.format("YYYY-MM-DD"));
    const digits = /(\d{4})-(\d{2})-(\d{2})/.exec(name) ?? /(\d{4})(\d{2})(\d{2})/.exec(name);
    const day = digits ? dayOf(digits.slice(1).join("-")) : undefined;
    return isRealDay(day) ? day : undefined;
  };
}

/** The earliest real one of the start, scheduled and due dates. */
export function happensOn({ start, scheduled, due }: PluginTask): Day | undefined {
  const days = [start, scheduled, due].filter(isRealDay);
  return days.length > 0 ? Math.min(...days) : undefined;
}

const PRIORITY_SCORES = [9, 6, 3.9, 1.95, 0, -1.8];

/** The plugin's score. The share of the due date rises from 2.4, two weeks ahead, to 12, a week late. */
export function urgencyOf({ due, scheduled, start, priority }: PluginTask, today: Day): number {
  let score = 0;
  if (isRealDay(due)) score += 12 * (((Math.min(Math.max(today - due, -14), 7) + 14) * 0.8) / 21 + 0.2);
  if (isRealDay(scheduled) && scheduled <= today) score += 5;
  if (isRealDay(start) && start > today) score -= 3;
  return score + (PRIORITY_SCORES[priority] ?? 0);
}
