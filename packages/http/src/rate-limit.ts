import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { refusal } from "./refusal.ts";

/** Counts a request against a sender, and gives a refusal once that sender has made too many. */
export type RateLimit = (sender: string) => Promise<Response | undefined>;

/** With 0 there is no limit. */
export function createRateLimit(perMinute: number): RateLimit {
  if (perMinute === 0) return async () => undefined;
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return (sender) =>
    limiter.consume(sender).then(
      () => undefined,
      ({ msBeforeNext }: RateLimiterRes) => {
        const seconds = String(Math.max(1, Math.ceil(msBeforeNext / 1000)));
        return refusal(429, `Too many requests. Try again in ${seconds} s.`, { "Retry-After": seconds });
      },
    );
}
