import { expect, it } from "vitest";
import { importBundled } from "./support/bundle.ts";

/** Deals to play at each number of ranks. The coach was tuned on other seeds than these. */
const PLAYED = { 3: 5000, 5: 5000, 13: 10_000, 26: 1000, 99: 100 };
const TIMED = { 13: 300, 99: 20 };
const LONG = { timeout: 900_000 };

const bundle = await importBundled("rummy/solve/bench-entry.ts");
const { analyse, bestMelds, coach, Game, range, solvePar } = bundle;
const { baseline, erratic, loadedDeal, mean, pairedGain, record } = bundle;

const dealsOf = (ranks, count) => range(0, count).map((i) => Game.dealOf(ranks, `bench ${i}`));
const heavyWithOnes = (ranks, count) => range(0, count).map((i) => loadedDeal(ranks, `${i}`, 50));
const rounded = (number, places) => Number(number.toFixed(places));
const parOf = ({ order, dice }) => solvePar(order, dice).rounds;

/** Elapsed time, which is what a player waits for, so run it on a quiet machine. */
function timed(inputs, work) {
  for (const input of inputs.slice(0, 3)) work(input); // Warms up the compiler.
  const times = inputs.map((input) => {
    const started = performance.now();
    work(input);
    return performance.now() - started;
  });
  times.sort((a, b) => a - b);
  const at = (fraction) => rounded(times[Math.ceil(fraction * times.length) - 1], 2);
  return { calls: times.length, "median ms": at(0.5), "p95 ms": at(0.95), "worst ms": at(1) };
}

// First, so that no other test has grown the heap.
it("finds par at 99 ranks in little memory", LONG, () => {
  const deals = [...dealsOf(99, 100), ...heavyWithOnes(99, 100)];
  const heapMegabytes = () => rounded(process.memoryUsage().heapTotal / 1e6, 0);
  const before = heapMegabytes();
  // The heap's whole size, garbage and all, which does not shrink the moment a search ends.
  const after = deals.map((deal) => parOf(deal) && heapMegabytes());
  console.table([{ "heap MB before": before, "heap MB at peak": Math.max(...after) }]);
});

it("times the solvers", LONG, () => {
  const rows = Object.entries(TIMED).flatMap(([key, count]) => {
    const ranks = Number(key);
    const deals = dealsOf(ranks, count);
    const views = deals.flatMap((deal) => record(deal, baseline).views);
    // Hands of every size, up to the whole deck.
    const hands = dealsOf(ranks, 1000).map(({ order }, i) =>
      order.slice(0, 1 + (i % order.length)),
    );
    const games = deals.map((deal, i) => [deal, record(deal, i % 2 ? baseline : erratic(i)).moves]);
    const ones = views.filter(({ phase }) => phase === "discard");
    return Object.entries({
      bestMelds: timed(hands, bestMelds),
      solvePar: timed(dealsOf(ranks, 5 * count), parOf),
      "solvePar, half the rolls 1s": timed(heavyWithOnes(ranks, 5 * count), parOf),
      "coach, any move": timed(views, coach),
      "coach, on a 1": timed(ones, coach),
      analyse: timed(games, ([deal, moves]) => analyse(deal, moves)),
    }).map(([solver, times]) => ({ solver, ranks, ...times }));
  });
  console.table(rows);
});

it("plays the coach against the baseline on the same deals", LONG, () => {
  const rows = Object.entries(PLAYED).map(([key, count]) => {
    const deals = dealsOf(Number(key), count);
    const [coached, plain] = [coach, baseline].map((player) =>
      deals.map((deal) => Game.fromDeal(deal).play(player)),
    );
    const { gain, error } = pairedGain(coached, plain);
    return {
      ranks: Number(key),
      deals: count,
      baseline: rounded(mean(plain), 3),
      coach: rounded(mean(coached), 3),
      gain: rounded(gain, 3),
      "standard error": rounded(error, 3),
      par: rounded(mean(deals.map(parOf)), 3),
    };
  });
  console.table(rows);
  for (const { ranks, gain } of rows) expect(gain).toBeGreaterThanOrEqual(ranks === 13 ? 0.15 : 0);
});
