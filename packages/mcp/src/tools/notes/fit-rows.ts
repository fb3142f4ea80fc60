import type { ToolContext } from "../tool.ts";

const ROW_COUNTS = [3, 5, 10, 20, 50, 100];
/** A rendering that took longer than this is not made again. */
const SLOW_MS = 5_000;

/**
 * Renders with as many rows for each query as the client takes whole, so that a long first query does not crowd out the
 * rest of a dashboard. A result that fits with no count of rows comes back in full, to be cut like any other.
 */
export async function fitRows<Result extends object>(
  render: (maxRows?: number) => Promise<Result>,
  { fits }: ToolContext["resultBound"],
): Promise<Result> {
  const started = performance.now();
  const full = await render();
  if (fits(full) || performance.now() - started > SLOW_MS) return full;
  let best = await render(1);
  if (!fits(best)) return full;
  for (let counts = ROW_COUNTS; counts.length > 0; ) {
    const middle = counts.length >> 1;
    const result = await render(counts[middle]);
    if (fits(result)) [best, counts] = [result, counts.slice(middle + 1)];
    else counts = counts.slice(0, middle);
  }
  return best;
}
