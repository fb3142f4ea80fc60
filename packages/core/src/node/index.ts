export { type OpenVaultOptions, openVault } from "./open-vault.ts";
export { openWritableVault } from "./open-writable-vault.ts";
