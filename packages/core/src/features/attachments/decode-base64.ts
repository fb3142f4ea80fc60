import { VaultError } from "../../base/vault-error.ts";

const invalid = (fault: string) => new VaultError("input.invalid", `base64 ${fault}`, { argument: "base64" });

/**
 * Takes standard base64 with its padding, in lines or not. A lenient decoder would turn text that was cut short or
 * mangled into a damaged file.
 */
export function decodeBase64(given: string, maxBytes: number): Uint8Array {
  const text = given.replace(/[\r\n]+/g, "");
  if (text === "") throw invalid("is empty. Give the bytes of the file.");
  if (/^data:/i.test(text)) throw invalid("is a data URL. Give only what follows its comma.");
  if (/^[a-z]+:\/\//i.test(text)) throw invalid("is a URL, and none is fetched. Give the bytes of the file.");
  const digits = text.length - (text.endsWith("==") ? 2 : Number(text.endsWith("=")));
  const sizeBytes = Math.floor((digits * 3) / 4);
  if (sizeBytes > maxBytes) {
    const message = `The attachment has ${sizeBytes} bytes, and up to ${maxBytes} can be saved. Make it smaller, or ask the user to add it in Obsidian.`;
    throw new VaultError("vault_mutation.too_large", message, { sizeBytes, maxBytes });
  }
  const stray = /[^A-Za-z\d+/]/u.exec(text.slice(0, digits));
  if (stray) {
    const found = `${JSON.stringify(stray[0])} as character ${stray.index + 1}`;
    throw invalid(`has ${found}. Use only A-Z, a-z, 0-9, + and /, with = at the end.`);
  }
  if (text.length % 4 !== 0) throw invalid("is cut short or lacks its = padding: its length is not a multiple of 4.");
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
