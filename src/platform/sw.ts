import type { OfflineState } from "./offline.ts";
import type { ServiceWorkerScope } from "./sw-scope.ts";

interface ReleaseFile {
  url: string;
  integrity: string;
  /** Only the page has one: the script that it loads. */
  entry?: string;
}

/** The build writes the list of files in. */
declare const self: ServiceWorkerScope & { __WB_MANIFEST: ReleaseFile[] };

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
const FILES = new Map(self.__WB_MANIFEST.map((file) => [scope + file.url, file]));
/** Every release shares the cache, under the name that the first gave it. */
const CACHE = `workbox-precache-v2-${scope}`;
const NAMED_BY_CONTENT = /-[\w-]{8}\.\w+$/;

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  // Its files may have been deleted while it waited, and the windows are about to reload.
  if (event.data?.type === "SKIP_WAITING") event.waitUntil(fill().then(() => self.skipWaiting()));
  if (event.data?.type === "CHECK")
    event.waitUntil(checkAndRepair((state) => event.source?.postMessage({ offline: state })));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !path.startsWith(scope)) return;
  const file = FILES.get(path === scope ? PAGE : path);
  if (file) event.respondWith(answer(request, keyOf(file)));
  // A window that was open during an update still asks for its own release's files.
  else if (request.mode !== "navigate" && NAMED_BY_CONTENT.test(path))
    event.respondWith(answer(request, path, { ignoreSearch: true }));
  if (file?.entry) event.waitUntil(dropEarlierReleases(event.resultingClientId));
});

function keyOf({ url, integrity }: ReleaseFile): string {
  return `${scope}${url}?${integrity}`;
}

async function answer(request: Request, key: string, how?: CacheQueryOptions): Promise<Response> {
  const kept = caches.match(key, { ...how, cacheName: CACHE, ignoreVary: true });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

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

/** Downloads whatever the cache lacks of this release. Rejects unless it is then whole. */
async function fill(onMissing?: () => void): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...FILES.values()].filter((file) => !kept.has(keyOf(file)));
  if (missing.length > 0) onMissing?.();
  await Promise.all(missing.map(async (file) => cache.put(keyOf(file), await download(file))));
}

async function download({ url, integrity, entry }: ReleaseFile): Promise<Response> {
  if (!entry) return fetch(url, { integrity, cache: "no-cache" });
  // Many hosts add to a page, so it is known by the script that it loads, and not by its bytes.
  const response = await fetch(url, { cache: "no-cache" });
  const page = await response.text();
  if (!response.ok || !page.includes(entry)) throw new Error("The page is not this release's");
  // A copy, because a browser refuses to open a page that the host sent by way of a redirect.
  return new Response(page, response);
}

/** When the app starts with no other window open, nothing can need them any more. */
async function dropEarlierReleases(startingWindow: string): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = await cache.keys();
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || windows.some(({ id }) => id !== startingWindow)) return;
  const needed = new Set([...FILES.values()].map(keyOf));
  await Promise.all(kept.filter(({ url }) => !needed.has(url)).map((key) => cache.delete(key)));
}
