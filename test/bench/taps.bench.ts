import { expect, it } from "vitest";
import { RummyPlayer } from "../e2e/support/rummy-player.ts";
import { BUILDS, compare, host, withBrowser } from "./support/browser.ts";
import { measure, playClassic, rounded, summarise, TAPS, tap } from "./support/taps.ts";

/** Each figure is over all the taps of so many games, or more with `RUNS=2` and up. */
const RUNS = Number(process.env.RUNS ?? 1);
const MOST_OF_FIRST_RELEASE = 0.9;
const COMPARED = ["508972f", "now"];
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
  console.log(`Tap to paint, ms, in ${title}`);
  console.table({
    "508972f": rounded(first, 1),
    now: rounded(now, 1),
    "now ÷ 508972f": rounded(ratios, 2),
  });
  return ratios;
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
