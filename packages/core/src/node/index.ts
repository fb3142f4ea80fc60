export { type OpenVaultOptions, openVault } from "./open-vault.ts";
