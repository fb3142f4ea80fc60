import { mimes } from "mrmime";
import { extensionOf } from "./names.ts";

/** By the name alone. */
export function mimeTypeOf(path: string): string {
  const extension = extensionOf(path);
  return (Object.hasOwn(mimes, extension) && mimes[extension]) || "application/octet-stream";
}
