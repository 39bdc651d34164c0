import { expect, it } from "vitest";
import { dailySeed } from "../../src/play/games/daily.ts";
import { DRAWS } from "../../src/play/rummy/daily-puzzles.ts";
import { bundle, easeOf } from "./support/ease.ts";

const { foresightOf, isForesightPuzzle, range } = bundle;

const WEEKS = 520;
const WALKS = 12;
/** The cards on offer, and the ways of taking to each one that makes par. */
const WEDNESDAY = { cards: [0, 16], odds: [0, 60] };
const SUNDAY = { cards: [17, 40], odds: [150, 1500] };

const isWithin = (n, [least, most]) => least <= n && n <= most;

function fits(seed, { cards, odds }) {
  if (!isForesightPuzzle(seed)) return false;
  const offered = foresightOf(seed).rounds.flatMap(({ offer }) => offer).length;
  return isWithin(offered, cards) && isWithin(1 / easeOf(seed, WALKS), odds);
}

it("draws the daily Foresight puzzles", () => {
  const draws = range(0, 2 * WEEKS).map((n) => {
    let draw = 0;
    while (!fits(dailySeed("guest", `${n}/${draw}`), n % 2 ? SUNDAY : WEDNESDAY)) draw++;
    return draw;
  });
  console.log(draws.join(" "));
  expect(draws).toEqual(DRAWS);
});
