import { LIMITS } from "@vault/core";
import { recordName } from "../record-folder.ts";
import { type Cookie, defineCookie, randomSecret } from "./cookies.ts";

export interface OwnerSession {
  /** Every form sends this back, which a page of another site cannot do. */
  readonly formToken: string;
}

interface OpenSession extends OwnerSession {
  readonly credential: string;
  readonly endsAt: number;
}

/** The browsers in which the owner is logged in. They are known only to this process, so a restart logs them out. */
export class Sessions {
  readonly #open = new Map<string, OpenSession>();
  readonly #cookie: Cookie;
  readonly #currentCredential: () => string | undefined;

  /** A session lasts only while `currentCredential` gives the value that it began with. */
  constructor(url: URL, currentCredential: () => string | undefined) {
    this.#cookie = defineCookie(url, "session");
    this.#currentCredential = currentCredential;
  }

  /** Gives the value of a `Set-Cookie` header. */
  begin(credential: string): string {
    for (const [name, { endsAt }] of this.#open) if (endsAt <= Date.now()) this.#open.delete(name);
    const secret = randomSecret();
    const lifetime = LIMITS.ownerSession.value;
    this.#open.set(recordName(secret), { formToken: randomSecret(), credential, endsAt: Date.now() + lifetime });
    return this.#cookie.header(secret, lifetime);
  }

  find(request: Request): OwnerSession | undefined {
    const session = this.#open.get(this.#nameIn(request));
    if (!session || session.endsAt <= Date.now() || session.credential !== this.#currentCredential()) return undefined;
    return { formToken: session.formToken };
  }

  /** Gives the value of a `Set-Cookie` header. */
  end(request: Request): string {
    this.#open.delete(this.#nameIn(request));
    return this.#cookie.header("", 0);
  }

  #nameIn(request: Request): string {
    return recordName(this.#cookie.read(request) ?? "");
  }
}
