import { expect, it } from "vitest";
import { randomSeed } from "../../src/play/game/seeds.ts";
import { bundle, easeOf, walk } from "./support/ease.ts";

const { advise, analyse, coach, Game, range, seededRandom, solveFrom, solvePar } = bundle;
const { FORESIGHT_LADDER, foresightOf, isForesightPuzzle, simplePlayer, WEIGHTS } = bundle;
const { fewestRounds, fitWeights, loadedDeal, MARKET, mean, pairedGain } = bundle;
const { cardsInView, FORESIGHT_CHAPTERS, findChapter, record, recordMarket, wayward } = bundle;

const dealsOf = (count) => range(0, count).map((i) => Game.dealOf(13, `bench ${i}`));
const parOf = ({ order, dice }) => solvePar(order, dice, MARKET).rounds;
const rounded = (number, places = 3) => Number(number.toFixed(places));

/** CPU time, so that a busy machine changes it little. */
function timed(inputs, work) {
  for (const input of inputs.slice(0, 20)) work(input); // Warms up the compiler.
  const times = inputs.map((input) => {
    const started = process.cpuUsage();
    work(input);
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  });
  times.sort((a, b) => a - b);
  const at = (fraction) => rounded(times[Math.ceil(fraction * times.length) - 1], 1);
  return { calls: times.length, median: at(0.5), p95: at(0.95), worst: at(1) };
}

/** Draws seeds until one is a puzzle, as the app does. */
function drawPuzzle(stream) {
  const random = seededRandom(stream);
  for (;;) {
    const seed = randomSeed(random);
    if (isForesightPuzzle(seed)) return seed;
  }
}

it("agrees with an exhaustive search on par", () => {
  const small = range(0, 1000).map((i) => loadedDeal(3 + (i % 8), `bench ${i}`, 25 * (i % 3)));
  for (const deal of [...dealsOf(1000), ...small]) expect(parOf(deal)).toBe(fewestRounds(deal));
});

it("times the solvers", () => {
  const games = dealsOf(200).map((deal, i) => ({
    deal,
    ...recordMarket(deal, wayward(coach, i, 30)),
  }));
  const hints = games.flatMap(({ deal, moves }) =>
    range(0, 6).map((i) => [deal, moves.slice(0, i)]),
  );
  const times = {
    solvePar: timed(dealsOf(2000), parOf),
    "advise, on a take": timed(
      games.flatMap(({ views }) => views).filter(({ phase }) => phase === "take"),
      advise,
    ),
    analyse: timed(games, ({ deal, moves }) => analyse(deal, moves, MARKET)),
    "solveFrom, by round 5": timed(hints, ([deal, moves]) => solveFrom(deal, moves, 5)),
    "drawing a puzzle": timed(range(0, 300), (i) => drawPuzzle(`bench ${i}`)),
  };
  console.table(times);
  expect(times.solvePar.p95).toBeLessThan(100);
  expect(times.solvePar.worst).toBeLessThan(5000);
  expect(times["advise, on a take"].p95).toBeLessThan(200);
  expect(times["drawing a puzzle"].p95).toBeLessThan(300);
});

it("plays the coach against the simple way on the same deals", () => {
  const deals = dealsOf(5000);
  const [coached, simple] = [coach, simplePlayer].map((player) =>
    deals.map((deal) => Game.fromDeal(deal, MARKET).play(player)),
  );
  const pars = deals.map(parOf);
  const { gain, error } = pairedGain(coached, simple);
  console.table({
    simple: rounded(mean(simple)),
    coach: rounded(mean(coached)),
    gain: rounded(gain),
    "standard error": rounded(error),
    par: rounded(mean(pars)),
    "simple misses par": rounded(mean(simple.map((rounds, i) => Number(rounds > pars[i])))),
  });
  expect(gain).toBeGreaterThanOrEqual(0.05);
});

it("counts the real choices in a game", () => {
  const choicesIn = ({ views }) =>
    views.filter(
      ({ phase, hand, stockSize }) =>
        phase === "take" || (phase === "discard" && stockSize > 0 && hand.length > 1),
    ).length;
  const puzzles = range(0, 200).map((i) => drawPuzzle(`bench ${i}`));
  const lines = puzzles.map((seed) => {
    const deal = Game.dealOf(13, seed);
    const { rounds, moves } = solvePar(deal.order, deal.dice, MARKET);
    const shares = walk(deal, rounds, seededRandom(seed));
    return { ...recordMarket(deal, () => moves.shift()), shares };
  });
  console.table({
    plain: rounded(mean(dealsOf(1000).map((deal) => choicesIn(record(deal, coach)))), 2),
    Market: rounded(mean(dealsOf(1000).map((deal) => choicesIn(recordMarket(deal, coach)))), 2),
    Foresight: rounded(mean(lines.map(choicesIn)), 2),
    "Foresight, takes that can lose par": rounded(
      mean(lines.map(({ shares }) => shares.filter((share) => share < 1).length)),
      2,
    ),
  });
});

it("makes the ladder", () => {
  const byOdds = (a, b) => a.odds - b.odds;
  const drawn = range(0, 300).map((i) => {
    const seed = drawPuzzle(`ladder ${i}`);
    const dice = foresightOf(seed).rounds.map(({ die }) => die);
    return { seed, dice, odds: Math.round(1 / easeOf(seed)) };
  });
  // A 1 offers nothing to take, which makes a poor start.
  const openers = drawn
    .filter(({ dice }) => !dice.includes(1))
    .sort(byOdds)
    .slice(0, 5);
  const harder = drawn.filter(({ odds }) => odds > openers.at(-1).odds);
  const rungs = [...openers, ...harder.slice(0, 55).sort(byOdds)];
  console.table(rungs);
  expect(rungs.map(({ seed }) => seed)).toEqual(FORESIGHT_LADDER);
});

it("makes the chapters", () => {
  const bySize = (a, b) => cardsInView(a).length - cardsInView(b).length;
  const chapters = [
    ...FORESIGHT_CHAPTERS.slice(0, -3).map(({ name }) => findChapter(name)),
    ...[0, 20, 40].map((first) => FORESIGHT_LADDER.slice(first, first + 20).sort(bySize)),
  ];
  for (const seeds of chapters)
    console.log(seeds.join(" "), seeds.map((seed) => cardsInView(seed).length).join(" "));
  expect(chapters).toEqual(FORESIGHT_CHAPTERS.map(({ seeds }) => seeds));
});

it("fits the coach's weights", () => {
  const weights = fitWeights(4000);
  console.log(weights);
  expect(weights).toEqual(WEIGHTS);
});
