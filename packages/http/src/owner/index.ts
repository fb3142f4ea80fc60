export { createLinkOwner } from "./link-owner.ts";
export { FORM_TOKEN_FIELD, LOGOUT_PATH, type Owner, type OwnerVisit } from "./owner.ts";
export { hasPassphrase } from "./passphrase.ts";
export { setPassphrase } from "./passphrase-command.ts";
export { createPassphraseOwner } from "./passphrase-owner.ts";
export type { OwnerSession } from "./sessions.ts";
