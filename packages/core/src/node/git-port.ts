import type { GitOptions } from "../features/git/api.ts";
import type { VaultRoot } from "./vault-root.ts";

export const gitPort = (_root: VaultRoot): GitOptions => ({});
