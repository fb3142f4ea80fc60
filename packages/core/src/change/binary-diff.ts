import { encodeText } from "../path/text-policy.ts";

const BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
/** A line starts with a letter for the number of bytes in it, from A for 1 to z for 52. */
const LENGTH_LETTERS = BASE85.slice(10, 62);

/** What follows the header in git's patch of a binary file. Git needs the old bytes only to reverse it. */
export async function formatBinaryChange(
  before: Uint8Array | undefined,
  after: Uint8Array | undefined,
  reversible: boolean,
): Promise<string> {
  const hunks = (await formatLiteral(after)) + (reversible ? await formatLiteral(before) : "");
  return `index ${await blobId(before)}..${await blobId(after)}\nGIT binary patch\n${hunks}`;
}

async function formatLiteral(bytes: Uint8Array | undefined): Promise<string> {
  const deflating = new Blob(bytes ? [bytes] : []).stream().pipeThrough(new CompressionStream("deflate"));
  const deflated = new Uint8Array(await new Response(deflating).arrayBuffer());
  let lines = "";
  for (let at = 0; at < deflated.length; at += LENGTH_LETTERS.length) {
    lines += formatLine(deflated.subarray(at, at + LENGTH_LETTERS.length));
  }
  return `literal ${bytes?.length ?? 0}\n${lines}\n`;
}

async function blobId(bytes: Uint8Array | undefined): Promise<string> {
  if (!bytes) return "0".repeat(40);
  const blob = await new Blob([encodeText(`blob ${bytes.length}\0`), bytes]).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", blob));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function formatLine(bytes: Uint8Array): string {
  let line = LENGTH_LETTERS.charAt(bytes.length - 1);
  for (let at = 0; at < bytes.length; at += 4) {
    let word = 0;
    for (let index = at; index < at + 4; index++) word = word * 256 + (bytes[index] ?? 0);
    for (let power = 4; power >= 0; power--) line += BASE85.charAt(Math.floor(word / 85 ** power) % 85);
  }
  return `${line}\n`;
}
