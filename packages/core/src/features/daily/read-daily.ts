import type { Moment as Instant } from "moment";
import { type Call, Pacer } from "../../base/call.ts";
import { LIMITS } from "../../base/limits.ts";
import { type ErrorCode, expectVaultError, VaultError } from "../../base/vault-error.ts";
import { isoDayOf, parseDay } from "../../engine/dates.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import { toNfc } from "../../path/names.ts";
import { Calendar } from "./calendar.ts";
import type { Period, PeriodicPlugins } from "./periodic-plugins.ts";

export interface ReadDailyRequest {
  /** `today` (the default), `yesterday`, `tomorrow` or `YYYY-MM-DD`, in the local time zone. */
  readonly date?: string;
  /** The last day of a range that starts at `date`. A range lists only the notes that exist. */
  readonly to?: string;
  /** `day` by default. */
  readonly period?: Period;
  /** False leaves out `content` and `version`. */
  readonly content?: boolean;
}

export interface DailyNote {
  /** The first day of the note's period. */
  readonly date: string;
  readonly path: string;
  readonly exists: boolean;
  readonly content?: string;
  readonly version?: string;
  /** In a range, why this note could not be read. */
  readonly error?: { readonly code: ErrorCode; readonly message: string };
}

const MOST_PERIODS = LIMITS.periods.value;

export async function readDaily(
  view: VaultView,
  plugins: PeriodicPlugins,
  request: ReadDailyRequest,
  call: Call,
): Promise<DailyNote[]> {
  const { date = "today", to, period = "day", content = true } = request;
  const day = await parseDay(view.now(), "date", date);
  const calendar = await Calendar.read(view, plugins, period, call);
  if (to !== undefined) {
    const notes = await findInRange(view, calendar, day, await parseDay(view.now(), "to", to), call);
    return content ? readContents(view, notes, call) : notes;
  }
  const start = calendar.startOf(day);
  const { path, stat } = await view.files.locate(calendar.pathOf(start));
  const note = { date: isoDayOf(start), path, exists: stat?.isFolder === false };
  return [note.exists && content ? await withContent(view, note) : note];
}

async function findInRange(
  view: VaultView,
  calendar: Calendar,
  first: Instant,
  last: Instant,
  call: Call,
): Promise<DailyNote[]> {
  checkPeriods(calendar, first, last);
  const unlisted = new Map((await calendar.listFolder(view, call)).map((path) => [toNfc(path), path]));
  const pacer = new Pacer(call);
  const notes: DailyNote[] = [];
  for (let start = calendar.startOf(first); unlisted.size > 0 && !start.isAfter(last); start = calendar.after(start)) {
    if (pacer.due) await pacer.pause();
    const composed = toNfc(visiblePathOf(calendar, start));
    const path = unlisted.get(composed);
    if (path !== undefined) notes.push({ date: isoDayOf(start), path, exists: true });
    unlisted.delete(composed);
  }
  return notes;
}

/** `""` for a period whose note would be protected, which a range passes over like one that does not exist. */
function visiblePathOf(calendar: Calendar, start: Instant): string {
  try {
    return calendar.pathOf(start);
  } catch (error) {
    if (expectVaultError(error).code === "vault_path.protected") return "";
    throw error;
  }
}

function checkPeriods(calendar: Calendar, first: Instant, last: Instant): void {
  if (last.isBefore(first)) {
    const message = `"to" is before "date" (${isoDayOf(first)}). Give the first day as "date" and the last as "to".`;
    throw new VaultError("input.invalid", message, { argument: "to" });
  }
  if (last.diff(first, calendar.period) >= MOST_PERIODS) {
    const message = `The range spans more than ${MOST_PERIODS} ${calendar.period}s. Ask for a shorter one.`;
    throw new VaultError("input.too_large", message, { argument: "to" });
  }
}

async function withContent(view: VaultView, note: DailyNote): Promise<DailyNote> {
  const { text, version } = await view.files.readText(note.path);
  return { ...note, content: text, version };
}

/** One note that cannot be read does not fail the others. */
async function readContents(view: VaultView, notes: readonly DailyNote[], call: Call): Promise<DailyNote[]> {
  const pacer = new Pacer(call);
  const read: DailyNote[] = [];
  let length = 0;
  for (const note of notes) {
    if (pacer.due) await pacer.pause(read.length, notes.length);
    const entry = await withContent(view, note).catch((error): DailyNote => {
      const { code, message } = expectVaultError(error);
      return { ...note, error: { code, message } };
    });
    read.push(entry);
    length += entry.content?.length ?? 0;
    if (length > LIMITS.resultBytes.value) {
      const message = 'These notes are too long for one answer. Ask for a shorter range, or set "content" to false.';
      throw new VaultError("call.result_too_large", message);
    }
  }
  return read;
}
