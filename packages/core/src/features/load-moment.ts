import type moment from "moment";

/** The Moment.js function, whose date formats are Obsidian's. */
export type Moment = typeof moment;

/** Loads Moment.js on first use, so that it adds nothing to start-up. */
export async function loadMoment(): Promise<Moment> {
  return (await import("moment")).default;
}
