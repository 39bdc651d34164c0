import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** The built app. DIST points the tests at another build. */
export const DIST = process.env.DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));
export const FIRST_RELEASE = fileURLToPath(
  new URL("../../fixtures/releases/508972f", import.meta.url),
);

/** Serves a build on loopback. Stopping it is the only true way to be offline. */
export async function serve({ dir = DIST, base = "/" } = {}) {
  const files = sirv(dir, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
