import type { VaultView } from "../catalog/vault-view.ts";
import { loadMoment } from "./load-moment.ts";

/** As an ISO date, in the server's time zone. */
export const today = async (view: VaultView): Promise<string> => (await loadMoment())(view.now()).format("YYYY-MM-DD");
