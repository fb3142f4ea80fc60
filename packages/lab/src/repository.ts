import { join } from "node:path";

export const REPOSITORY = join(import.meta.dirname, "../../..");
export const EXAMPLE_VAULT = join(REPOSITORY, "examples/vault");
