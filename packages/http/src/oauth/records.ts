import path from "node:path";
import { MODES } from "@vault/mcp";
import * as v from "valibot";
import { RecordFolder } from "../record-folder.ts";

/** A client's metadata, as in RFC 7591. */
const Client = v.looseObject({ client_id: v.string() });

/** A code or token as oidc-provider describes it, without its value. `exp` is in seconds. */
const Token = v.looseObject({ grantId: v.string(), exp: v.number() });

/** What the owner allowed one client. It is written once, and touched when it is used. */
const Grant = v.object({
  clientId: v.string(),
  clientName: v.string(),
  redirectsTo: v.string(),
  mode: v.picklist(MODES),
  resource: v.string(),
  grantedAt: v.pipe(v.string(), v.isoTimestamp()),
  /** The same grant as oidc-provider describes it. */
  payload: v.looseObject({}),
});

const Keys = v.object({ cookies: v.array(v.string()), signing: v.array(v.looseObject({ kty: v.string() })) });

export type GrantRecord = v.InferOutput<typeof Grant>;
export type TokenFolder = RecordFolder<v.InferOutput<typeof Token>>;
export type Records = ReturnType<typeof openRecords>;

/** All that the issuer stores. Records are named by `recordName` their id. Opening creates nothing. */
export function openRecords(directory: string) {
  const folder = (name: string) => path.join(directory, "oauth", name);
  return {
    keys: new RecordFolder(folder("."), Keys),
    /** Clients that the owner has not allowed yet. Anyone can add one, so they are few and do not last. */
    registrations: new RecordFolder(folder("registrations"), Client),
    /** Clients that the owner has allowed at some time. They stay, since a client keeps its id when it connects again. */
    clients: new RecordFolder(folder("clients"), Client),
    grants: new RecordFolder(folder("grants"), Grant),
    codes: new RecordFolder(folder("codes"), Token),
    accessTokens: new RecordFolder(folder("access-tokens"), Token),
    refreshTokens: new RecordFolder(folder("refresh-tokens"), Token),
  };
}
