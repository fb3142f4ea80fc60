import type { Call } from "../../base/call.ts";
import type { VaultView } from "../../engine/vault-view.ts";
import type { PeriodicPlugins } from "./periodic-plugins.ts";
import { type DailyNote, type ReadDailyRequest, readDaily } from "./read-daily.ts";

export { Calendar } from "./calendar.ts";
export { chooseLocale } from "./choose-locale.ts";
export type { LocaleSettings, Period, PeriodicPlugins, PeriodSettings } from "./periodic-plugins.ts";
export { PERIODS } from "./periodic-plugins.ts";

export interface DailyApi {
  /** Finds daily or periodic notes by the vault's own settings, oldest first. It creates nothing. */
  readDaily(request?: ReadDailyRequest, call?: Call): Promise<{ readonly notes: DailyNote[] }>;
}

export const createDailyApi = (view: VaultView, plugins: PeriodicPlugins): DailyApi => ({
  readDaily: async (request = {}, call = {}) => ({ notes: await readDaily(view, plugins, request, call) }),
});
