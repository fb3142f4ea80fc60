import path from "node:path";
import { LIMITS } from "@vault/core";
import { RateLimiterMemory } from "rate-limiter-flexible";
import * as v from "valibot";
import { RecordFolder, recordName } from "../record-folder.ts";
import type { Site } from "../site.ts";
import { type Cookie, defineCookie, randomSecret } from "./cookies.ts";

const BROWSERS_KEPT = 20;
const BROWSER_COOKIE_MS = 365 * 86_400_000;

const KnownBrowser = v.object({ salt: v.string() });

export type Attempt =
  | { readonly waitMs: number }
  /** `succeed` takes the attempt off the count, and gives a `Set-Cookie` value by which the browser is known later. */
  | { succeed(): Promise<string> };

/**
 * Limits guesses at the passphrase, from each address and from all together. A browser that has logged in before is
 * counted apart, so that a stranger's guesses cannot lock the owner out of it.
 */
export class LoginAttempts {
  readonly #counts = new RateLimiterMemory({ points: 1, duration: LIMITS.loginWindow.value / 1000 });
  readonly #browsers: RecordFolder<v.InferOutput<typeof KnownBrowser>>;
  readonly #cookie: Cookie;

  constructor({ url, directory }: Pick<Site, "url" | "directory">) {
    this.#browsers = new RecordFolder(path.join(directory, "browsers"), KnownBrowser);
    this.#cookie = defineCookie(url, "browser");
  }

  /** Counts an attempt before it is checked, so that many at once gain nothing. A new `salt` starts all counts again. */
  async begin(request: Request, address: string, salt: string): Promise<Attempt> {
    const browser = recordName(this.#cookie.read(request) ?? "");
    const isKnown = this.#browsers.read(browser)?.salt === salt;
    const own = { key: `${salt} ${isKnown ? browser : address}`, most: LIMITS.loginAttempts.value };
    const budgets = isKnown ? [own] : [own, { key: salt, most: LIMITS.allLoginAttempts.value }];
    for (const { key, most } of budgets) {
      const { consumedPoints, msBeforeNext } = await this.#counts.penalty(key);
      if (consumedPoints > most) return { waitMs: msBeforeNext };
    }
    return {
      succeed: async () => {
        for (const { key } of budgets) await this.#counts.reward(key);
        const secret = randomSecret();
        this.#browsers.remove(browser);
        this.#browsers.keepNewest(BROWSERS_KEPT - 1);
        this.#browsers.write(recordName(secret), { salt });
        return this.#cookie.header(secret, BROWSER_COOKIE_MS);
      },
    };
  }
}
