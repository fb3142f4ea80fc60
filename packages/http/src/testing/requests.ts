import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { TOKEN } from "./command.ts";

export const toolCall = (name, args = {}) => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name, arguments: args },
});

export const READ = toolCall("vault_read", { path: "A.md" });

export const mcpHeaders = (token = TOKEN) => ({
  "Content-Type": "application/json",
  Accept: "application/json, text/event-stream",
  ...(token && { Authorization: `Bearer ${token}` }),
});

/** A request with any headers, which `fetch` does not allow. A body that is a list of buffers is sent in chunks. */
export async function send(url, { method = "GET", headers = {}, body = [] } = {}) {
  const request = http.request(url, { method, headers, agent: false }).on("error", () => {});
  if (Array.isArray(body)) for (const chunk of body) request.write(chunk);
  request.end(Array.isArray(body) ? undefined : body);
  const [response] = await once(request, "response");
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

/** Posts a message to the server at this origin. `null` sends no token. */
export const post = (url, message, token = TOKEN, headers = {}) =>
  send(`${url}/mcp`, { method: "POST", headers: { ...mcpHeaders(token), ...headers }, body: JSON.stringify(message) });
