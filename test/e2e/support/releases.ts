import { createHash } from "node:crypto";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { test as base, expect } from "./fixtures.ts";
import { button } from "./screen.ts";
import { DIST } from "./site.ts";

/** Where the host's second copy of the app is. No release changes it. */
export const SECOND_COPY = "/games/cards/";

export const isCode = (file) => /\.(js|css)$/.test(file);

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

export async function acceptUpdate(page) {
  await page.bringToFront();
  await button(page, "Update").tap();
  await expect.poll(() => releaseOf(page)).toBe("next");
}

/** The path of every file in the origin's caches. */
export function cachedFiles(page) {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

export function deleteCaches(page) {
  return page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}

const sha256 = (text) => createHash("sha256").update(text).digest("base64");

/** Rewrites a copy of the build as if all its code had changed: no script or style keeps its name. */
export async function turnIntoNextRelease(dir) {
  const assets = new Set((await readdir(join(dir, "assets"))).filter(isCode));
  const stamp = [...assets][0].match(/.{8}(?=\.\w+$)/)[0];
  const rename = (text) => text.replaceAll(stamp, "the-next");
  let worker = rename(await readFile(join(dir, "sw.js"), "utf8"));
  for (const file of ["index.html", ...[...assets].map((name) => `assets/${name}`)]) {
    const before = await readFile(join(dir, file), "utf8");
    let after = rename(before) + (file.endsWith(".js") ? '\nself.release = "next";' : "");
    // The page's Content-Security-Policy allows each inline script by its hash.
    for (const [, script] of before.matchAll(/<script[^>]*>(.*?)<\/script>/gs))
      after = after.replace(sha256(script), sha256(rename(script)));
    await rm(join(dir, file));
    await writeFile(join(dir, rename(file)), after);
    worker = worker.replace(sha256(before), sha256(after));
  }
  await writeFile(join(dir, "sw.js"), worker.replaceAll('"revision":"', "$&next"));
}

export const test = base.extend({
  /** The build that the site serves until a release. */
  firstBuild: [DIST, { option: true }],

  nextBuild: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const dir = await mkdtemp(join(tmpdir(), "sets-and-runs-next-"));
      await cp(DIST, dir, { recursive: true });
      await turnIntoNextRelease(dir);
      await use(dir);
      await rm(dir, { recursive: true, force: true });
    },
    { scope: "worker" },
  ],

  /** A host that can publish a release, and can misbehave. It has a second copy of the app. */
  site: async ({ firstBuild, nextBuild }, use) => {
    const secondCopy = sirv(DIST, { dev: true });
    let files = sirv(firstBuild, { dev: true });
    const server = createServer((request, response) => {
      const [path] = request.url.split("?");
      const answer = site.answers.find(([pattern]) => pattern.test(path))?.[1];
      if (answer) return answer(response, path);
      if (!path.startsWith(SECOND_COPY)) return files(request, response);
      request.url = request.url.slice(SECOND_COPY.length - 1);
      secondCopy(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const site = {
      url: `http://127.0.0.1:${server.address().port}/`,
      /** Pairs of a pattern for paths, and a function that answers them in place of the build. */
      answers: [],
      release({ build = nextBuild } = {}) {
        files = sirv(build, { dev: true });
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
