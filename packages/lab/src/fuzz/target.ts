import { VaultError } from "@vault/core";
import type { Dice } from "../dice.ts";

/** Throws when an input breaks an invariant. Whatever else it varies, it takes from the dice. */
export type Check = (input: string, dice: Dice) => Promise<void>;

/** Each file in `targets/` exports one as `target`, and is named for it. */
export interface Target {
  /** Valid inputs, from which mutation starts. */
  readonly samples: readonly string[];
  /** The words and marks of the grammar. */
  readonly tokens: readonly string[];
  /** How long a pumped input gets. */
  readonly pumpedLength: number;
  readonly check: Check;
}

/** Undefined for a coded refusal, which is always an acceptable answer. Any other error is a fault. */
export async function unlessRefused<Result>(answer: Promise<Result>): Promise<Result | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof VaultError && error.code !== "call.internal") return undefined;
    throw error;
  }
}

/** Tokens without spaces can be written as one string. */
export const words = (text: string): string[] => text.trim().split(/\s+/);
