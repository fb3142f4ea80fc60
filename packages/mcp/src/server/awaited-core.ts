export type { Proposals } from "@vault/core";
