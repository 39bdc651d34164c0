import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { RummyPlayer } from "../e2e/support/rummy-player.ts";
import { firstSet, SetPlayer } from "../e2e/support/set-player.ts";
import {
  BUILDS,
  CARD,
  compare,
  host,
  percentile,
  throttle,
  withBrowser,
} from "./support/browser.ts";

/** Each figure is over all the taps of so many games, or more with `RUNS=2` and up. */
const RUNS = Number(process.env.RUNS ?? 1);
const MOST_OF_FIRST_RELEASE = 0.9;
const COMPARED = ["508972f", "now"];
/** A quick player's pace. Without it, taps would queue up behind each other. */
const BETWEEN_TAPS_MS = 200;
/** A control that a tap has changed ignores the next for this long. */
const GUARD_MS = 400;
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
  await sleep(name.startsWith("Roll") ? GUARD_MS : BETWEEN_TAPS_MS / 2);
}

async function playClassic(page, start) {
  const set = new SetPlayer(page);
  await start();
  for (let cards = firstSet(await set.names()); cards; cards = firstSet(await set.names())) {
    for (const name of cards) await tap(set, name);
    await sleep(GUARD_MS);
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
    if (await rummy.button("Roll anyway").isVisible()) await tap(rummy, "Roll anyway");
  }
  await tap(rummy, "Go out");
}

async function playLargeHand(page, start) {
  const rummy = new RummyPlayer(page);
  while ((await rummy.names()).length < 300) await tap(rummy, "Roll");
  await start();
  for (let round = 0; round < 10; round++) {
    await weighCards(rummy);
    await tap(rummy, "Roll");
  }
}

// A named deal is never a guided game.
const CLASSIC = { address: "#/set/classic?deal=BENCH", play: playClassic, games: 2 };
const RUMMY = { address: "#/rummy?ranks=13&deal=AB", play: playRummy, games: 2 };
const LARGE_HAND = { address: "#/rummy?ranks=99&deal=BENCH", play: playLargeHand, games: 1 };

/** Plays a game of an installed app. `start` runs once it is throttled, and `end` gives the figures. */
async function measure(newContext, url, play, { start, end }) {
  const context = await newContext();
  const page = await context.newPage();
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.locator(CARD).first().waitFor();
  await play(page, async () => {
    await throttle(page);
    await start(page);
  });
  await sleep(1000);
  const figures = await end(page);
  await context.close();
  return figures;
}

const TAPS = {
  start: (page) => page.evaluate(watchTaps, THRESHOLD_MS),
  end: (page) => page.evaluate(() => window.tapTimes()),
};

/** The frames that DevTools would mark as dropped, of all that were due. */
const FRAMES = {
  start: (page) =>
    page
      .context()
      .browser()
      .startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] }),
  async end(page) {
    const { traceEvents } = JSON.parse(await page.context().browser().stopTracing());
    const count = (test) =>
      new Set(traceEvents.filter(test).map(({ args }) => args.frameSeqId)).size;
    const frames = count(({ name }) => name === "DrawFrame" || name === "DroppedFrame");
    const dropped = (isPartial) =>
      count(({ name, args }) => name === "DroppedFrame" && !!args.hasPartialUpdate === isPartial);
    return {
      "% dropped": (100 * dropped(false)) / frames,
      "% partial": (100 * dropped(true)) / frames,
      frames,
    };
  },
};

/** Gives `work` a way to play the game once, for each build that is compared. */
async function withBuilds({ address, play }, instrument, work) {
  const sites = await Promise.all(COMPARED.map((name) => host(BUILDS[name])));
  const figures = await withBrowser((newContext) => {
    const playOn =
      ({ url }) =>
      () =>
        measure(newContext, url + address, play, instrument);
    return work(Object.fromEntries(COMPARED.map((name, i) => [name, playOn(sites[i])])));
  });
  for (const site of sites) site.stop();
  return figures;
}

/** Prints the mean and p95 of each build, and gives today's over the first release's. */
async function compareTaps(title, game) {
  const [first, now] = await withBuilds(game, TAPS, async (builds) => {
    const times = Object.fromEntries(COMPARED.map((name) => [name, []]));
    // They take turns to go first, so that neither has all of the browser's warming up.
    for (let n = 0; n < game.games * RUNS; n++)
      for (const name of n % 2 ? COMPARED : COMPARED.toReversed())
        times[name].push(...(await builds[name]()));
    return COMPARED.map((name) => summarise(times[name]));
  });
  const ratios = { mean: now.mean / first.mean, p95: now.p95 / first.p95 };
  const rounded = (figures, digits) =>
    Object.fromEntries(Object.entries(figures).map(([key, n]) => [key, Number(n.toFixed(digits))]));
  console.log(`Tap to paint, ms, in ${title}`);
  console.table({
    "508972f": rounded(first, 1),
    now: rounded(now, 1),
    "now ÷ 508972f": rounded(ratios, 2),
  });
  return ratios;
}

function summarise(times) {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return { mean, p95: percentile(times, 0.95), taps: times.length };
}

it.each([
  ["Classic", CLASSIC],
  ["13-rank Rummy", RUMMY],
])("answers a tap sooner than the first release in %s", async (title, game) => {
  const { mean, p95 } = await compareTaps(title, game);
  expect.soft(mean, "mean").toBeLessThanOrEqual(MOST_OF_FIRST_RELEASE);
  expect.soft(p95, "p95").toBeLessThanOrEqual(MOST_OF_FIRST_RELEASE);
});

// These have no target, and take as long again.
it.runIf(process.env.MORE)("times taps with 300 cards in hand", () =>
  compareTaps("a hand of 300 cards", LARGE_HAND),
);

it.runIf(process.env.MORE)("counts dropped frames", () =>
  withBuilds(CLASSIC, FRAMES, (builds) =>
    compare("Frames in Classic", builds, { runs: RUNS, warmUps: 0 }),
  ),
);
