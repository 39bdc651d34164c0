import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./site.ts";

async function gzipped(files) {
  const contents = await Promise.all([...new Set(files)].map((file) => readFile(join(DIST, file))));
  return contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
}

/** The service worker, and every file in its list. */
export async function precachedBytes() {
  const worker = await readFile(join(DIST, "sw.js"), "utf8");
  const files = [...worker.matchAll(/\burl:["`]([^"`]+)["`],revision:/g)].map(([, file]) => file);
  if (!files.some((file) => file.endsWith(".html")))
    throw new Error("The precache list was not found in sw.js");
  return gzipped(["sw.js", ...files]);
}

/** The page, and every script and style that it had asked for when its first card appeared. */
export async function bytesBeforeCards(page, url) {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('[role="group"] button')) window.cardsAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  // The service worker starts last, so every earlier request has its entry by then.
  const requested = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const early = performance
      .getEntriesByType("resource")
      .filter(({ startTime }) => startTime < window.cardsAt);
    return window.cardsAt && early.map(({ name }) => new URL(name).pathname);
  });
  return gzipped(["index.html", ...requested.filter((path) => /\.(js|css)$/.test(path))]);
}
