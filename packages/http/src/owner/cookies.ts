import { randomBytes } from "node:crypto";
import { parse, serialize } from "hono/utils/cookie";

export const randomSecret = (): string => randomBytes(32).toString("base64url");

export interface Cookie {
  read(request: Request): string | undefined;
  /** The value of a `Set-Cookie` header. A lifetime of 0 removes the cookie. */
  header(value: string, lifetimeMs: number): string;
}

/** A cookie that no script can read. It is Lax, not Strict, because the owner comes to the consent page from a client's site. */
export function defineCookie(url: URL, purpose: string): Cookie {
  const secure = url.protocol === "https:";
  // The prefix keeps sibling domains from setting it. Browsers do not keep the cookies of two ports apart, so the name does.
  const name = `${secure ? "__Host-" : ""}vault-${purpose}${url.port && `-${url.port}`}`;
  return {
    read: (request) => parse(request.headers.get("Cookie") ?? "", name)[name],
    header: (value, lifetimeMs) =>
      serialize(name, value, { path: "/", httpOnly: true, secure, sameSite: "Lax", maxAge: lifetimeMs / 1000 }),
  };
}
