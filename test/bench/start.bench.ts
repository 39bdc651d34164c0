import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { it } from "vitest";
import { precachedBytes } from "../e2e/support/bytes.ts";
import { SetPlayer } from "../e2e/support/set-player.ts";
import { BUILDS, compare, host, throttle, withBrowser, withProfileIn } from "./support/browser.ts";

const FLOOR = fileURLToPath(new URL("floor", import.meta.url));

/** Runs in the page: presses the first button of that name as soon as it is there. */
function pressWhenThere(name) {
  const observer = new MutationObserver(() => {
    const button = [...document.querySelectorAll("button, a")].find(
      (each) => each.textContent.trim() === name,
    );
    if (!button) return;
    observer.disconnect();
    // Nobody can press it before it has been painted.
    requestAnimationFrame(() => setTimeout(() => button.click()));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Runs in the page: the end of the first frame with twelve cards, and the bytes fetched by then. */
function whenDealt() {
  window.dealt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelectorAll('[aria-label="Table"] button').length < 12) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const bytes = performance
            .getEntries()
            .reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0);
          resolve({ ms: performance.now(), kB: bytes / 1000 });
        };
        port2.postMessage(null);
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function timeToCards(context, url, press, throttling) {
  const page = await context.newPage();
  await page.addInitScript(pressWhenThere, press);
  await page.addInitScript(whenDealt);
  // A new tab is busy for a moment, which is no part of loading a page into it.
  await sleep(500);
  await throttle(page, throttling);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.dealt);
}

async function hostAll() {
  const dirs = Object.entries({ floor: FLOOR, ...BUILDS });
  return Promise.all(dirs.map(async ([name, dir]) => ({ name, ...(await host(dir)) })));
}

const forEachSite = (sites, measure) =>
  Object.fromEntries(sites.map((site) => [site.name, () => measure(site)]));

it("times a first visit", async () => {
  const sites = await hostAll();
  await withBrowser(async (newContext) => {
    async function visit({ url }) {
      const context = await newContext();
      const figures = await timeToCards(context, url, "Play", { network: true });
      await context.close();
      return figures;
    }
    await compare("First visit: Home, Play, cards", forEachSite(sites, visit));
  });
  for (const site of sites) site.stop();
  console.log(`Kept offline: ${await precachedBytes()} bytes, gzipped`);
});

/** Leaves a site ready to start offline, with a game of Classic half played. */
async function install(page, { name, url }) {
  await page.goto(url);
  if (name === "floor")
    return page.evaluate(() =>
      navigator.serviceWorker.register("sw.js").then(() => navigator.serviceWorker.ready),
    );
  await page.getByText("Ready to play offline").waitFor();
  await page.goto(`${url}#/set/classic?deal=BENCH`);
  const player = new SetPlayer(page);
  await player.cards.first().waitFor();
  for (let sets = 0; sets < 12; sets++) {
    await sleep(450);
    await player.takeSet();
  }
  await sleep(450);
}

it("times an offline start", async () => {
  const sites = await hostAll();
  const profile = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
  await withProfileIn(profile, async (context) => {
    for (const site of sites) await install(await context.newPage(), site);
  });
  for (const site of sites) site.stop();

  const start = ({ url }) =>
    withProfileIn(profile, (context) => timeToCards(context, url, "Continue"));
  await compare("Offline start in a new browser: Home, Continue, cards", forEachSite(sites, start));
  await rm(profile, { recursive: true, force: true, maxRetries: 5 });
});
