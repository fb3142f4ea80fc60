/** Whose a token is, and what it allows. */
export interface Access {
  /** A stable name for the client. It is logged, so it holds no secret. */
  readonly client: string;
  readonly scopes: readonly string[];
}

/**
 * Checks a bearer token, its expiry and audience included. It gives undefined for a token that it does not accept, and
 * rejects only when it cannot tell, as when an issuer is down.
 */
export type TokenVerifier = (token: string) => Promise<Access | undefined>;
