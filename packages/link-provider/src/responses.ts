/** Sent with every answer: nothing is cached, sniffed or run, and the link is not passed on as a referrer. */
export const SAFETY_HEADERS = {
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
  "Content-Security-Policy": "default-src 'none'; sandbox",
  "Referrer-Policy": "no-referrer",
};

export function refusal(request: Request, status: number, message: string, headers = {}): Response {
  return new Response(request.method === "HEAD" ? null : `${message}\n`, {
    status,
    headers: { ...SAFETY_HEADERS, "Content-Type": "text/plain; charset=utf-8", ...headers },
  });
}
