import { describe, expect, it } from "vitest";
import { range, seededRandom } from "../../../src/engine/index.ts";
import { SET_ANALYSIS } from "../../../src/play/set/analysis.ts";
import { noEvidence, verdictOf, WEAKNESSES, weigh } from "../../../src/play/set/weaknesses.ts";
import { DIETS, even, isEverTold, logOf, rivalsOf, shareOf, simulate, weakAt } from "./seers.ts";

const SLOW = { timeout: 60_000 };
const weakness = (span, example) =>
  WEAKNESSES.find((each) => each.span === span && each.example === example);
const [COLOUR, EVERYTHING] = [weakness("also", 1), weakness("only", 15)];

function evidenceOf(...games) {
  const evidence = noEvidence();
  for (const rivals of games) weigh(evidence, rivals);
  return evidence;
}
const times = (count, rivals) => range(0, count).map(() => rivals);
const namedAfter = (...games) => verdictOf(evidenceOf(...games)).named;

it("is a fair bet on an even player, for every weakness and strength", () => {
  const outcomes = ["137ff", "317ff", "713ff", "f137f", "f137f"].map((find) =>
    evidenceOf(find).weights.flat(),
  );
  for (const i of outcomes[0].keys()) {
    const mean = outcomes.reduce((sum, weights) => sum + Math.exp(weights[i] / 1000), 0) / 5;
    expect(mean).toBeCloseTo(1, 2);
  }
});

it("adds games up the same in any order, and learns nothing from a damaged one", () => {
  const games = ["7f3 b7", "f7", "1ef 3e"];
  expect(evidenceOf(...games)).toEqual(evidenceOf(...games.toReversed()));
  expect(evidenceOf("", "? -")).toEqual(noEvidence());
});

it("names only the surest of weaknesses that overlap, and each of those that don't", () => {
  expect(namedAfter(...times(20, "7f bf df ef"))).toEqual([EVERYTHING]);
  expect(namedAfter(...times(20, "21 e3 6f c5"))).toEqual([COLOUR]);
  expect(namedAfter(...times(40, "73 b3 d3 7c bc dc"))).toEqual([
    weakness("only", 3),
    weakness("only", 12),
  ]);
});

it("names no trifle, however many games show it", () => {
  // Ten thousand games, which take one kind nine times for every ten of another.
  const game = [...times(10, "7f"), ...times(9, "f7")].join(" ");
  expect(namedAfter(...times(10_000, game))).toEqual([]);
}, 60_000);

it("lets a blind spot go once the player sees those sets as well as any", () => {
  const weak = times(8, "7f bf df ef");
  expect(namedAfter(...weak)).toEqual([EVERYTHING]);
  expect(namedAfter(...weak, ...times(10, "7f f7 bf fb df fd ef fe"))).toEqual([]);
});

describe("daily Puzzles", () => {
  it("say the same to the simulation as their logs say to the app", () => {
    const [deal] = DIETS.puzzle(0);
    const seer = () => even(seededRandom("seer"));
    const { rivals } = SET_ANALYSIS.study(deal.options, deal.seed, logOf(deal, seer()));
    expect(rivals.split(" ").map(({ length }) => length)).toEqual([6, 5, 4, 3, 2]);
    expect(rivalsOf(deal, seer())).toBe(rivals);
  });

  it("are no longer too few after twenty", () => {
    const wanted = (games) => verdictOf(evidenceOf(...times(games, "137bdf 37bdf 7bdf bdf df")));
    expect([0, 19, 20, 21].map((games) => wanted(games).findsWanted)).toEqual([100, 5, 0, 0]);
  });

  it.each([
    ["colour differs", COLOUR, 0.85],
    ["everything differs", EVERYTHING, 0.7],
  ])(
    "name sets in which %s within three weeks, if seen a quarter as readily",
    SLOW,
    (_, planted, least) => {
      const players = simulate({ seer: weakAt(planted, 1 / 4), players: 60, days: 21 });
      expect(shareOf(players, (days) => days.at(-1).includes(planted))).toBeGreaterThan(least);
    },
  );

  it("seldom give an even player a blind spot, on any day of two months", SLOW, () => {
    const players = simulate({ seer: even, players: 150, days: 60 });
    expect(shareOf(players, isEverTold)).toBeLessThan(0.05);
  });
});
