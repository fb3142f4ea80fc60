import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair, SignJWT } from "jose";

/** An OAuth issuer on loopback, with its metadata at `metadataPath`. `sign` makes its tokens. */
export async function startIssuer(t, { path = "", metadataPath = "/.well-known/oauth-authorization-server" } = {}) {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  const documents = new Map();
  const server = createServer((request, response) => {
    const document = documents.get(request.url);
    response
      .writeHead(document ? 200 : 404, { "Content-Type": "application/json" })
      .end(JSON.stringify(document ?? {}));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const url = origin + path;
  documents.set(metadataPath, { issuer: url, jwks_uri: `${origin}/keys` });
  documents.set("/keys", { keys: [{ ...(await exportJWK(publicKey)), kid: "one" }] });
  const sign = (claims, { key = privateKey, ...header } = {}) =>
    new SignJWT({ iss: url, sub: "ada", exp: Math.floor(Date.now() / 1000) + 3600, ...claims })
      .setProtectedHeader({ alg: "RS256", kid: "one", ...header })
      .sign(key);
  return { url, documents, sign };
}
