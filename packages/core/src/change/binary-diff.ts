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
  return `literal ${bytes?.length ?? 0}\n${formatLines(deflated)}\n`;
}

async function blobId(bytes: Uint8Array | undefined): Promise<string> {
  if (!bytes) return "0".repeat(40);
  const blob = await new Blob([encodeText(`blob ${bytes.length}\0`), bytes]).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", blob));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Written into bytes, since joining the millions of characters of a photo one by one takes seconds. */
function formatLines(bytes: Uint8Array): string {
  const perLine = LENGTH_LETTERS.length;
  const text = new Uint8Array(Math.ceil(bytes.length / perLine) * 2 + Math.ceil(bytes.length / 4) * 5);
  let end = 0;
  for (let line = 0; line < bytes.length; line += perLine) {
    const length = Math.min(perLine, bytes.length - line);
    text[end++] = LENGTH_LETTERS.charCodeAt(length - 1);
    for (let at = line; at < line + length; at += 4, end += 5) {
      let word = 0;
      for (let index = at; index < at + 4; index++) word = word * 256 + (bytes[index] ?? 0);
      for (let digit = 4; digit >= 0; digit--, word = Math.floor(word / 85)) {
        text[end + digit] = BASE85.charCodeAt(word % 85);
      }
    }
    text[end++] = "\n".charCodeAt(0);
  }
  return new TextDecoder().decode(text);
}
