import type { Call } from "../../base/call.ts";
import type { JsonObject } from "../../base/json.ts";
import type { Span } from "../../base/span.ts";
import type { Warning } from "../../change/plan.ts";
import type { Draft } from "../../engine/draft.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { Note } from "../../facts/note.ts";
import type { NoteStructure } from "../../formats/markdown/note-structure.ts";
import type { NoteTask } from "./note-tasks.ts";
import type { ListTasksRequest, TaskFields, TaskList } from "./task.ts";
import type { TaskLine } from "./task-line.ts";

/** The community plugins that have a say in tasks. */
export interface TaskPlugins {
  readonly tasks: TasksPlugin;
  readonly readBoard: BoardReader;
}

export interface TasksPlugin {
  /** Refuses a bad `filter`. Gives no selector where neither that nor the vault's settings call for the plugin. */
  openSelector(
    view: VaultView,
    request: ListTasksRequest,
    call: Call,
  ): Promise<{ select?: TaskSelector; warnings: Warning[] }>;
  /** Whether this text would select tasks as a `filter`. */
  isFilter(text: string): Promise<boolean>;
  /** For a listing without a selector. */
  loadFieldReader(): Promise<(text: string) => TaskFields>;
  /** Undefined where only the character in the brackets has to change. */
  editTask(draft: Draft, task: TaskLine, edit: TaskEdit): Promise<EditedTask | undefined>;
}

/** The caller's other conditions. Whether a task is open, and when it is due, is for the plugin to say. */
export type TaskCondition = (task: NoteTask, isOpen: boolean, due: string | undefined) => boolean;

/** Gives the requested page of the tasks in these notes, which have the fact `TASKS`. */
export type TaskSelector = (notes: readonly Note[], accepts: TaskCondition, pageSize: number) => Promise<TaskList>;

/** New values for a task's fields. `null` removes one. */
export interface TaskChanges {
  /** The description, with its tags. Fields that it does not hold stay. */
  readonly text?: string;
  /** This and the other dates: `today`, `yesterday`, `tomorrow` or `YYYY-MM-DD`. */
  readonly due?: string | null;
  readonly scheduled?: string | null;
  readonly start?: string | null;
  readonly created?: string | null;
  readonly done?: string | null;
  readonly cancelled?: string | null;
  /** `highest`, `high`, `medium`, `none`, `low` or `lowest`. */
  readonly priority?: string | null;
  /** Such as `every 2 weeks on Monday`. */
  readonly recurrence?: string | null;
  /** `keep` or `delete`. */
  readonly onCompletion?: string | null;
  readonly id?: string | null;
  /** Ids, with commas between them. */
  readonly dependsOn?: string | null;
}

export interface TaskEdit {
  /** The new character, or `toggle` for the one that a click gives. */
  readonly status?: string;
  readonly set?: TaskChanges;
}

export interface EditedTask {
  readonly task: TaskLine;
  /** The task asked to be deleted on completion. */
  readonly isDeleted?: boolean;
  /** Its next occurrence. */
  readonly next?: TaskLine;
  readonly isNextBelow?: boolean;
}

/** Undefined for a note that is no board. The text has no lone CR endings. */
export type BoardReader = (
  properties: JsonObject,
  text: string,
  structure: NoteStructure,
) => Promise<Board | undefined>;

export interface Board {
  laneAt(offset: number): Lane | undefined;
  /** Refuses a heading that is no lane. */
  laneNamed(address: string | readonly string[]): Lane;
}

/** Where a task is added to a section. */
export interface Landing {
  /** The start of a line. */
  readonly end: number;
  /** The list that ends there, which the task joins. */
  readonly list?: Span;
  /** The blank line above the task: never one, one if it is there already, or always one. */
  readonly gap: "none" | "kept" | "needed";
}

export interface Lane extends Landing {
  /** A card that enters it is ticked. */
  readonly completes: boolean;
}
