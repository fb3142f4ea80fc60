import { setTimeout as delay } from "node:timers/promises";
import { LIMITS } from "@vault/core";
import type { Adapter, AdapterFactory, AdapterPayload } from "oidc-provider";
import { recordName } from "../record-folder.ts";
import type { GrantRecord, Records, TokenFolder } from "./records.ts";

/**
 * Calls that meet an expired token together each refresh it, with the same refresh token. So a refresh waits this long
 * before it uses the token up, and those that arrive meanwhile succeed too. A use after the answer is still a second use.
 */
const REFRESH_OVERLAP_MS = 1_000;

const nowInSeconds = (): number => Math.floor(Date.now() / 1000);

const nothing = async (): Promise<undefined> => undefined;

const KEEPS_NOTHING: Adapter = {
  upsert: nothing,
  find: nothing,
  findByUid: nothing,
  findByUserCode: nothing,
  consume: nothing,
  destroy: nothing,
  revokeByGrantId: nothing,
};

/**
 * Where oidc-provider keeps each kind of thing. Files are read and written without waiting, so two requests that bring
 * the same code cannot both find it unused.
 */
export class Adapters {
  readonly #records: Records;
  readonly #resource: string;
  /** Grants between oidc-provider's saving them and {@link Adapters.keepGrant}. */
  readonly #newGrants = new Map<string, AdapterPayload>();

  constructor(records: Records, resource: string) {
    this.#records = records;
    this.#resource = resource;
  }

  /** oidc-provider's own sessions are not kept: the owner's login stands in for them, and consent is asked each time. */
  readonly create: AdapterFactory = (model) => {
    const { codes, accessTokens, refreshTokens } = this.#records;
    const methods: Record<string, () => Partial<Adapter>> = {
      Client: () => this.#clients(),
      Grant: () => this.#grants(),
      Interaction: interactions,
      AuthorizationCode: () => this.#tokens(codes),
      AccessToken: () => this.#tokens(accessTokens),
      RefreshToken: () => this.#tokens(refreshTokens, REFRESH_OVERLAP_MS),
    };
    return { ...KEEPS_NOTHING, ...methods[model]?.() };
  };

  /** Stores a grant that oidc-provider has just saved, in place of the client's earlier one, and keeps its client for good. */
  keepGrant(id: string, terms: Omit<GrantRecord, "payload" | "resource" | "grantedAt">): void {
    const { grants, clients, registrations } = this.#records;
    const payload = { ...this.#newGrants.get(id) };
    this.#newGrants.delete(id);
    const client = recordName(terms.clientId);
    const registration = registrations.read(client);
    if (registration) clients.write(client, registration);
    registrations.remove(client);
    for (const name of grants.names()) {
      const earlier = grants.read(name);
      if (earlier?.clientId === terms.clientId && earlier.resource === this.#resource) grants.remove(name);
    }
    grants.write(recordName(id), { ...terms, resource: this.#resource, grantedAt: new Date().toISOString(), payload });
  }

  #clients(): Partial<Adapter> {
    const { clients, registrations } = this.#records;
    return {
      async upsert(id, payload) {
        registrations.keepNewest(LIMITS.registrations.value - 1);
        registrations.write(recordName(id), { ...payload, client_id: id });
      },
      find: async (id) => clients.read(recordName(id)) ?? registrations.read(recordName(id)),
    };
  }

  #grants(): Partial<Adapter> {
    const { grants } = this.#records;
    return {
      upsert: async (id, payload) => void this.#newGrants.set(id, payload),
      // A grant for another address is not found. Its client gets invalid_grant, on which it asks the owner again.
      find: async (id) => {
        const grant = grants.read(recordName(id));
        return grant?.resource === this.#resource ? grant.payload : undefined;
      },
      destroy: async (id) => grants.remove(recordName(id)),
    };
  }

  /** A token is worthless without its grant, so revoking leaves the tokens to `removeExpired`. */
  #tokens(folder: TokenFolder, overlapMs = 0): Partial<Adapter> {
    return {
      // `jti` is the token itself.
      async upsert(id, { jti: _, grantId = "", exp = 0, ...rest }) {
        folder.write(recordName(id), { ...rest, grantId, exp });
      },
      async find(id) {
        const token = folder.read(recordName(id));
        return token && { ...token, jti: id };
      },
      // A used token is kept for a while, so that a second use is noticed and ends the grant.
      async consume(id) {
        if (overlapMs > 0) await delay(overlapMs);
        const token = folder.read(recordName(id));
        if (!token) return;
        const consumed = nowInSeconds();
        const exp = Math.min(token.exp, consumed + LIMITS.usedTokenAge.value / 1000);
        folder.write(recordName(id), { ...token, consumed, exp });
      },
      destroy: async (id) => folder.remove(recordName(id)),
    };
  }
}

/** Requests that wait for the owner's answer. Anyone can start one, so they stay in memory, and the oldest gives way. */
function interactions(): Partial<Adapter> {
  const waiting = new Map<string, AdapterPayload>();
  return {
    async upsert(id, payload) {
      waiting.set(id, payload);
      const [oldest = id] = waiting.keys();
      if (waiting.size > LIMITS.waitingConsents.value) waiting.delete(oldest);
    },
    find: async (id) => waiting.get(id),
    destroy: async (id) => void waiting.delete(id),
  };
}
