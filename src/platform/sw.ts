import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import type { OfflineState } from "./offline.ts";
import type { ServiceWorkerScope } from "./sw-scope.ts";

/** The build writes the list in. A page has `scripts`, and every other file an `integrity`. */
declare const self: ServiceWorkerScope & {
  __WB_MANIFEST: (PrecacheEntry & { scripts?: string[] })[];
};

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Workbox stores a download only for an install event, so a repair poses as one. */
const INSTALL = { type: "install", waitUntil() {} };

const precache = new PrecacheController({ plugins: [{ fetchDidSucceed: checkPage }] });
const { strategy } = precache;
const { cacheName } = strategy;
precache.addToCacheList(FILES);
// The browser's HTTP cache may hold a wrong answer that the host has since put right.
strategy.fetchOptions = { cache: "no-cache", priority: "low" };

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => {
  // This deletes every file of earlier releases, which all used the same cache.
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  // Its files may have been deleted while it waited, and a window is about to reload into them.
  if (event.data?.type === "SKIP_WAITING")
    event.waitUntil(
      fill().then(
        () => self.skipWaiting(),
        () => event.ports[0]?.postMessage(false),
      ),
    );
  if (event.data?.type === "CHECK")
    event.waitUntil(checkAndRepair((state) => event.source?.postMessage({ offline: state })));
});

// Every start waits for this, so it is one look-up. What is not the app's is left to the host.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "");
  const key = precache.getCacheKeyForURL(path === scope ? "index.html" : path);
  if (!key || request.method !== "GET") return;
  const kept = caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});

async function checkAndRepair(report: (state: OfflineState) => void): Promise<void> {
  try {
    await fill(() => report("preparing"));
    // A forced reload leaves a window without its service worker.
    await self.clients.claim();
    report("ready");
  } catch {
    report("unavailable");
  }
}

/**
 * Downloads whatever the cache lacks, and rejects unless it is then whole. `precache.install` would
 * fetch one file at a time, at a round trip each.
 */
async function fill(onMissing?: () => void): Promise<void> {
  const cache = await caches.open(cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = FILES.filter(({ url }) => !kept.has(precache.getCacheKeyForURL(url) ?? url));
  if (missing.length > 0) onMissing?.();
  await Promise.all(
    missing.flatMap(({ url, integrity }) =>
      strategy.handleAll({ event: INSTALL, request: new Request(url, { integrity }) }),
    ),
  );
}

async function checkPage({
  request,
  response,
}: {
  request: Request;
  response: Response;
}): Promise<Response> {
  const { scripts } = FILES.find(({ url }) => scope + url === request.url) ?? {};
  if (!scripts) return response;
  const page = await response.clone().text();
  if (scripts.every((script) => page.includes(script))) return response;
  throw new Error("The page is not this release's");
}
