import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { usageError } from "@vault/command";
import { LIMITS } from "@vault/core";
import * as v from "valibot";
import { RecordFolder } from "../record-folder.ts";

const LEAST_LENGTH = 12;
const HASH_BYTES = 32;
/** One of the settings that OWASP gives for scrypt. It takes 32 MiB. Each hash records its own, so this may rise. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

const PassphraseHash = v.object({
  scrypt: v.object({ N: v.number(), r: v.number(), p: v.number() }),
  /** New with each passphrase, so it also tells which passphrase a session began with. */
  salt: v.string(),
  hash: v.pipe(v.string(), v.hexadecimal(), v.length(2 * HASH_BYTES)),
});
export type PassphraseHash = v.InferOutput<typeof PassphraseHash>;

/** Keyboards differ in how they encode an accent, and phones add a space after a word. */
const normalize = (typed: string): string => typed.normalize("NFKC").trim();

const derive = (typed: string, salt: string, cost: typeof COST): Promise<Buffer> =>
  new Promise((resolve, reject) =>
    scrypt(normalize(typed), salt, HASH_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, hash) =>
      error ? reject(error) : resolve(hash),
    ),
  );

export const readPassphraseHash = (directory: string): PassphraseHash | undefined =>
  new RecordFolder(directory, PassphraseHash).read("passphrase");

export const hasPassphrase = (directory: string): boolean => readPassphraseHash(directory) !== undefined;

export async function writePassphrase(directory: string, typed: string): Promise<void> {
  const passphrase = normalize(typed);
  const { length } = [...passphrase];
  const most = LIMITS.passphraseLength.value;
  if (length < LEAST_LENGTH || length > most) {
    throw usageError(`A passphrase needs ${LEAST_LENGTH} to ${most} characters. Four or five random words do well.`);
  }
  if (/[\p{Cc}\uFFFD]/u.test(passphrase)) {
    throw usageError("A passphrase must be one line of UTF-8 text, so that it can be typed in a browser.");
  }
  const salt = randomBytes(16).toString("hex");
  const hash = (await derive(passphrase, salt, COST)).toString("hex");
  new RecordFolder(directory, PassphraseHash).write("passphrase", { scrypt: COST, salt, hash });
}

export const matchesPassphrase = async (typed: string, stored: PassphraseHash): Promise<boolean> =>
  timingSafeEqual(await derive(typed, stored.salt, stored.scrypt), Buffer.from(stored.hash, "hex"));
