import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "../../e2e/support/chromium.ts";

const RUNS = Number(process.env.RUNS ?? 11);
export const CARD = '[role="group"] button';
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

/** Serves a folder gzipped, as a static host would. */
export async function host(dir) {
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    if (!zipped.has(path))
      zipped.set(path, await readFile(join(dir, path)).then(gzipSync, () => null));
    if (!zipped.get(path)) return response.writeHead(404).end();
    const headers = {
      "content-type": TYPES[extname(path)] ?? "",
      "content-encoding": "gzip",
      "cache-control": "no-store",
    };
    response.writeHead(200, headers).end(zipped.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  return { url, stop: () => server.close().closeAllConnections() };
}

export async function withBrowser(work) {
  const browser = await chromium.launch(launchOptions);
  try {
    return await work((options) => browser.newContext({ ...phone, ...options }));
  } finally {
    await browser.close();
  }
}

/** A browser whose storage and compiled code are on disk, as an installed app's are. */
export async function withProfile(work) {
  const dir = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
  const context = await chromium.launchPersistentContext(dir, { ...launchOptions, ...phone });
  try {
    return await work(context);
  } finally {
    await context.close();
    await rm(dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Makes a page a slow phone's, and gives its DevTools session. */
export async function throttle(page, { network = false } = {}) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (network) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  }
  return devtools;
}

/** Runs in the page: gives the time of the end of the first frame that has a match in it. */
export function whenPainted(selector) {
  window.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];
}

export function median(values) {
  return percentile(values, 0.5);
}

export async function timeToCards(context, url, throttling) {
  const page = await context.newPage();
  await page.addInitScript(whenPainted, CARD);
  // A new tab is busy for a moment, which is no part of loading a page into it.
  await sleep(500);
  await throttle(page, throttling);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.painted);
  await page.close();
  return time;
}

/** Takes turns between the pages, so that a noisy moment slows them all alike. */
export async function compare(title, measures) {
  const times = Object.keys(measures).map(() => []);
  for (let run = -1; run < RUNS; run++) {
    for (const [i, measure] of Object.values(measures).entries()) {
      const time = await measure();
      if (run >= 0) times[i].push(time); // The first round warms the browser up.
    }
  }
  const rows = Object.keys(measures).map((name, i) => [
    name,
    {
      ms: Math.round(median(times[i])),
      "÷ first": Number((median(times[i]) / median(times[0])).toFixed(2)),
    },
  ]);
  console.log(`${title}, median of ${RUNS}`);
  console.table(Object.fromEntries(rows));
}
