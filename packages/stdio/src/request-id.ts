export type RequestId = string | number;

const ID = String.raw`"id"\s*:\s*(-?\d{1,16}|"[^"\\\p{Cc}]{0,200}")`;
const OTHER_KEY = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]{0,100}"`;
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${OTHER_KEY}\s*,\s*)*${ID}`, "u");
const TRAILING_ID = new RegExp(String.raw`${ID}\s*(?:,\s*${OTHER_KEY}\s*)*\}\s*$`, "u");
const EDGE = 512;

export function requestIdIn(message: unknown): RequestId | null {
  const id = typeof message === "object" && message !== null && "id" in message ? message.id : null;
  return typeof id === "string" || typeof id === "number" ? id : null;
}

/** The id of a request that cannot be parsed whole. It stands before or after `params`, so near one of the ends. */
export function requestIdNearEdges(text: string): RequestId | null {
  const id = (LEADING_ID.exec(text.slice(0, EDGE)) ?? TRAILING_ID.exec(text.slice(-EDGE)))?.[1];
  if (id === undefined) return null;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}
