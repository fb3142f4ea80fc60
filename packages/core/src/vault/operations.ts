import { attachmentSteps } from "../features/attachments/steps.ts";
import { canvasSteps } from "../features/canvas/steps.ts";
import { createDailySteps } from "../features/daily/steps.ts";
import type { SnapshotRequest } from "../features/history/plan-snapshot.ts";
import type { RestoreRequest } from "../features/history/restore.ts";
import type { RestoreManyRequest } from "../features/history/restore-many.ts";
import { moveSteps } from "../features/moves/index.ts";
import { noteSteps } from "../features/notes/steps.ts";
import { propertySteps } from "../features/properties/index.ts";
import { protocolSteps } from "../features/protocol/steps.ts";
import { restructureSteps } from "../features/restructure/index.ts";
import { tagSteps } from "../features/tags/index.ts";
import { createTaskSteps } from "../features/tasks/steps.ts";
import { createTemplateSteps } from "../features/templates/steps.ts";
import { PERIODIC_PLUGINS, TASK_PLUGINS, TEMPLATE_PLUGIN } from "./plugins.ts";

const dailySteps = createDailySteps(PERIODIC_PLUGINS, TEMPLATE_PLUGIN);
const templateSteps = createTemplateSteps(TEMPLATE_PLUGIN);
const taskSteps = createTaskSteps(TASK_PLUGINS);

type Steps = typeof noteSteps &
  typeof moveSteps &
  typeof restructureSteps &
  typeof propertySteps &
  typeof tagSteps &
  typeof canvasSteps &
  typeof attachmentSteps &
  typeof dailySteps &
  typeof templateSteps &
  typeof taskSteps &
  typeof protocolSteps;

/** Every step, under the `type` of its operation. */
export const STEPS: Steps = {
  ...noteSteps,
  ...moveSteps,
  ...restructureSteps,
  ...propertySteps,
  ...tagSteps,
  ...canvasSteps,
  ...attachmentSteps,
  ...dailySteps,
  ...templateSteps,
  ...taskSteps,
  ...protocolSteps,
};

/** Steps whose files a reviewer may accept one by one, unless they repair links. Those of any other step go together. */
export const SEPARABLE_STEPS: ReadonlySet<Operation["type"]> = new Set(["editProperties", "editTags", "delete"]);

/** A change as data, which can be applied, previewed or proposed. */
export type Operation =
  | { [Type in keyof Steps]: { readonly type: Type } & Parameters<Steps[Type]>[1] }[keyof Steps]
  | ({ readonly type: "restore" } & RestoreRequest)
  | ({ readonly type: "restoreMany" } & RestoreManyRequest)
  | ({ readonly type: "snapshot" } & SnapshotRequest)
  | { readonly type: "batch"; readonly operations: readonly Operation[] };

/** The fields that an operation of this type adds to its receipt and its preview. */
export type OperationDetails<Type extends Operation["type"]> = Type extends keyof Steps
  ? Awaited<ReturnType<Steps[Type]>>
  : object;
