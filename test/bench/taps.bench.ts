import { setTimeout as sleep } from "node:timers/promises";
import { it } from "vitest";
import { RummyPlayer } from "../e2e/support/rummy-player.ts";
import { firstSet, SetPlayer } from "../e2e/support/set-player.ts";
import { DIST } from "../e2e/support/site.ts";
import { host, median, percentile, throttle, withBrowser } from "./support/browser.ts";

/** A quick player's pace. Without it, taps would queue up behind each other. */
const BETWEEN_TAPS_MS = 200;
/** The browser reports nothing faster, so such taps count as this. */
const THRESHOLD_MS = 16;

function watchTaps(durationThreshold) {
  const longest = new Map();
  const [since, before] = [performance.now(), performance.interactionCount];
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration, startTime } of list.getEntries()) {
      if (id && startTime > since) longest.set(id, Math.max(longest.get(id) ?? 0, duration));
    }
  }).observe({ type: "event", durationThreshold });
  window.tapTimes = () => {
    const unreported = performance.interactionCount - before - longest.size;
    return [...longest.values(), ...Array(unreported).fill(durationThreshold)];
  };
}

/** Taps at a person's pace. Boxes are read between taps, never during one. */
async function tap(player, name) {
  const box = await player.page.evaluate((name) => {
    const button = [...document.querySelectorAll("button")].find(
      (each) => (each.ariaLabel ?? each.textContent) === name,
    );
    button.scrollIntoView({ block: "nearest" });
    return button.getBoundingClientRect().toJSON();
  }, name);
  await sleep(BETWEEN_TAPS_MS / 2);
  await player.touch(box);
  await sleep(name === "Roll" ? 320 : BETWEEN_TAPS_MS / 2);
}

async function playClassic(page, start) {
  const set = new SetPlayer(page);
  await start();
  for (let cards = firstSet(await set.names()); cards; cards = firstSet(await set.names())) {
    for (const name of cards) await tap(set, name);
  }
}

/** Each round, tries two cards and lets them go again, as someone weighing a meld would. */
async function weighCards(rummy) {
  const cards = (await rummy.names()).slice(0, 2);
  for (const name of [...cards, ...cards]) await tap(rummy, name);
  for (const name of await rummy.selection()) await tap(rummy, name);
}

async function playRummy(page, start) {
  const rummy = new RummyPlayer(page);
  await start();
  while (!(await rummy.button("Go out").isVisible())) {
    await weighCards(rummy);
    await tap(rummy, "Roll");
  }
  await tap(rummy, "Go out");
}

async function playLargeHand(page, start) {
  const rummy = new RummyPlayer(page);
  while ((await rummy.names()).length < 300) await rummy.roll();
  await start();
  for (let round = 0; round < 10; round++) {
    await weighCards(rummy);
    await tap(rummy, "Roll");
  }
}

const GAMES = {
  "a game of Classic": ["#/set/classic?deal=BENCH", playClassic],
  "a game of 13-rank Rummy": ["#/rummy?ranks=13&deal=AB", playRummy],
  "300 cards in hand": ["#/rummy?ranks=99&deal=BENCH", playLargeHand],
};

it("times taps", async () => {
  const app = await host(DIST);
  const rows = {};
  await withBrowser(async (newContext) => {
    for (const [name, [address, play]] of Object.entries(GAMES)) {
      const context = await newContext();
      const page = await context.newPage();
      await page.goto(app.url + address);
      await page.evaluate(() => navigator.serviceWorker.ready);
      await play(page, async () => {
        await throttle(page);
        await page.evaluate(watchTaps, THRESHOLD_MS);
      });
      await sleep(1000);
      const times = await page.evaluate(() => window.tapTimes());
      rows[name] = {
        taps: times.length,
        median: median(times),
        p95: percentile(times, 0.95),
        longest: Math.max(...times),
      };
      await context.close();
    }
  });
  app.stop();
  console.log("Tap to paint, ms");
  console.table(rows);
});
