import { VaultError } from "@vault/core";

export const invalidOption = (message: string): VaultError => new VaultError("vault_open.invalid_option", message);

export function checkChoice(what: string, given: string, choices: readonly string[]): void {
  if (!choices.includes(given)) throw invalidOption(`Unknown ${what} "${given}". Choose from: ${choices.join(", ")}.`);
}
