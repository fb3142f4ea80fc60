const EXPOSED = "WWW-Authenticate, Retry-After, Content-Disposition, Content-Range, ETag";

/** Lets a page of an allowed origin send a request and read the answer. Cookies are never allowed along. */
export async function withCors(request: Request, origin: string, answer: () => Promise<Response>): Promise<Response> {
  const response = request.method === "OPTIONS" ? preflight(request) : await answer();
  response.headers.set("Access-Control-Allow-Origin", origin);
  response.headers.set("Access-Control-Expose-Headers", EXPOSED);
  response.headers.append("Vary", "Origin");
  return response;
}

const preflight = ({ headers }: Request): Response =>
  new Response(null, {
    status: 204,
    headers: {
      "Access-Control-Allow-Methods": "GET, HEAD, POST, DELETE",
      // MCP's headers are an open set, since a tool's argument can become one.
      "Access-Control-Allow-Headers": headers.get("Access-Control-Request-Headers") ?? "",
      "Access-Control-Max-Age": "3600",
    },
  });
