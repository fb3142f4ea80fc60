export { buildCache } from "./cache/vault-cache.ts";
export { createEndpointEmbedder } from "./embeddings/embeddings-endpoint.ts";
export { openProposalReview, openProposals } from "./open-proposals.ts";
export { type OpenVaultOptions, openVault } from "./open-vault.ts";
export { openWritableVault } from "./open-writable-vault.ts";
export { readSupport, type Support } from "./read-support.ts";
