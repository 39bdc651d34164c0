import type { RequestListener, ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import { constants } from "node:zlib";
import compression from "compression";
import serveStatic from "serve-static";

/** Serves the built app, compressed and cached as a public host should. A rebuild shows at once. */
export function appFiles(folder: string): RequestListener {
  const compress = compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } } });
  const files = serveStatic<ServerResponse>(folder, {
    acceptRanges: false,
    redirect: false,
    setHeaders(response, path) {
      // A name in assets/ never comes back with other content.
      const isForGood = dirname(path) === join(folder, "assets");
      response.setHeader("Cache-Control", isForGood ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("Vary", "Accept-Encoding");
    },
  });
  return (request, response) =>
    // It is typed for Express, but needs only Node's own objects.
    compress(request as never, response as never, () =>
      files(request, response, (error) =>
        response.writeHead(error?.statusCode ?? 404, { "Cache-Control": "no-store" }).end(),
      ),
    );
}
