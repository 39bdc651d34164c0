import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "../../e2e/support/chromium.ts";
import { DIST, FIRST_RELEASE } from "../../e2e/support/site.ts";
import { builtAt } from "./release.ts";

/** The first release, the last before the work on speed, and this one. */
export const BUILDS = {
  "508972f": FIRST_RELEASE,
  c8caa57: builtAt("c8caa57"),
  now: DIST,
};
const RUNS = Number(process.env.RUNS ?? 11);
export const CARD = '[role="group"] button';
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
export const SLOW_NETWORK = {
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

export async function withBrowser(work, args = []) {
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, ...args],
  });
  try {
    return await work((options) => browser.newContext({ ...phone, ...options }));
  } finally {
    await browser.close();
  }
}

/** A browser whose storage and compiled code are on disk, as an installed app's are. */
export async function withProfileIn(dir, work, options) {
  const context = await chromium.launchPersistentContext(dir, {
    ...launchOptions,
    ...phone,
    ...options,
  });
  try {
    return await work(context);
  } finally {
    await context.close();
  }
}

export async function withProfile(work, options) {
  const dir = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
  try {
    return await withProfileIn(dir, work, options);
  } finally {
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

/**
 * Takes turns between the measures, so that a noisy moment slows them all alike. Each gives some
 * figures, or just a time. The first figure's median is also shown over that of each earlier row.
 */
export async function compare(title, measures, { runs = RUNS, warmUps = 1 } = {}) {
  const samples = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let run = -warmUps; run < runs; run++) {
    for (const [name, measure] of Object.entries(measures)) {
      const figures = await measure();
      // A first round warms the browser up.
      if (run >= 0) samples[name].push(typeof figures === "number" ? { ms: figures } : figures);
    }
  }
  const rows = {};
  for (const [name, all] of Object.entries(samples)) {
    const keys = Object.keys(all[0]);
    const row = keys.map((key) => [key, Number(median(all.map((one) => one[key])).toFixed(1))]);
    const ratios = Object.entries(rows).map(([other, figures]) => [
      `÷ ${other}`,
      figures[keys[0]] ? Number((row[0][1] / figures[keys[0]]).toFixed(2)) : "",
    ]);
    rows[name] = Object.fromEntries([...row, ...ratios]);
  }
  console.log(`${title}, median of ${runs}`);
  console.table(rows);
  return rows;
}
