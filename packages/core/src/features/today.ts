import type { VaultView } from "../catalog/vault-view.ts";
import { loadMoment } from "./load-moment.ts";
import { ISO_DAY } from "./parse-day.ts";

/** As an ISO date, in the server's time zone. */
export const today = async (view: VaultView): Promise<string> => (await loadMoment())(view.now()).format(ISO_DAY);
