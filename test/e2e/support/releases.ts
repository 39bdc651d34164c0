import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { build } from "vite";
import { test as base } from "./fixtures.ts";
import { DIST } from "./site.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** One more line of code gives the script, the page and the service worker new contents. */
const markAsNext = {
  name: "mark-as-next",
  transform: (code, id) =>
    id.endsWith("/src/main.tsx") ? `${code}\nwindow.release = "next";` : undefined,
};

/** Which release a page is running: "first" or "next". Undefined while it reloads. */
export function releaseOf(page) {
  return page.evaluate(() => window.release ?? "first").catch(() => undefined);
}

/** Looks for an update as the browser does, and gives the state that its download ends in. */
export function downloadUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state ?? "redundant";
  });
}

export const test = base.extend({
  nextBuild: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const outDir = await mkdtemp(join(tmpdir(), "sets-and-runs-next-"));
      await build({ root: ROOT, logLevel: "error", plugins: [markAsNext], build: { outDir } });
      await use(outDir);
      await rm(outDir, { recursive: true, force: true });
    },
    { scope: "worker" },
  ],

  /** Serves the build under test, until `release` replaces it with the next. */
  site: async ({ nextBuild }, use) => {
    let files = sirv(DIST, { dev: true });
    let cutOff = null;
    const server = createServer(async (request, response) => {
      const [path] = request.url.split("?");
      if (!cutOff?.test(path)) return files(request, response);
      const body = await readFile(join(nextBuild, path));
      response.writeHead(200, { "content-length": body.length, "content-type": "text/javascript" });
      response.write(body.subarray(0, body.length >> 1), () => response.destroy());
      site.cuts++;
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const site = {
      url: `http://127.0.0.1:${server.address().port}/`,
      cuts: 0,
      /** Scripts whose path matches `cut` lose their connection halfway through. */
      release({ cut } = {}) {
        files = sirv(nextBuild, { dev: true });
        cutOff = cut;
      },
      async stop() {
        server.closeAllConnections();
        await new Promise((resolve) => server.close(resolve));
      },
    };
    await use(site);
    await site.stop();
  },
});
