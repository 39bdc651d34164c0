import { describe, expect, it } from "vitest";
import { Game, range, solvePar } from "../../../../src/engine/index.ts";
import answers from "../../../fixtures/rummy-answers.json";
import { expectOutOfRange } from "../../helpers.ts";
import { fewestRounds } from "./exhaustive.ts";
import { coachedGames, dealStarting, fromPairs, loadedDeal } from "./support.ts";

/** Solves a deal, and checks that its line is legal and ends at par. */
function solved(deal) {
  const { rounds, moves } = solvePar(deal.order, deal.dice);
  const game = Game.fromDeal(deal);
  expect(moves.flatMap((move) => game.apply(move) ?? [])).toEqual([]);
  expect(game.view()).toMatchObject({ phase: "over", round: rounds });
  return { rounds, types: moves.map((move) => move.type).join(" ") };
}

describe("solvePar", () => {
  it("matches the known answers", () => {
    for (const { order, dice, par } of answers.deals) {
      expect(solved({ order: fromPairs(order), dice }).rounds).toBe(par);
    }
  });

  it.each([17, 50, 80])("matches an exhaustive search when %i rolls in 100 are 1s", (ones) => {
    for (const i of range(0, 100)) {
      const deal = loadedDeal(3 + (i % 4), `small ${i}`, ones);
      expect(solved(deal).rounds, `deal ${i}`).toBe(fewestRounds(deal));
    }
  });

  it("weighs when the leftovers came, not only how many they are", () => {
    // Found by comparing with a solver that keeps only the splits with the fewest leftovers.
    for (const seed of ["P77", "P143", "P183", "P383", "P1003"]) {
      const deal = loadedDeal(7, seed, 60);
      expect(solved(deal).rounds, seed).toBe(fewestRounds(deal));
    }
  });

  it.each([13, 26, 99])("gives lines that replay at %i ranks", (ranks) => {
    for (const [i, ones] of [0, 17, 17, 35, 50, 70].entries()) {
      solved(loadedDeal(ranks, `large ${i}`, ones));
    }
  });

  it("plays as the coach does wherever the coach makes par", () => {
    const pairs = coachedGames(200)
      .map((coached) => [coached, solvePar(coached.deal.order, coached.deal.dice)])
      .filter(([coached, par]) => coached.rounds === par.rounds);
    expect(pairs.length).toBeGreaterThan(50);
    const choices = ({ moves }) => moves.filter(({ type }) => type !== "meld");
    for (const [coached, par] of pairs) expect(choices(par)).toEqual(choices(coached));
  });

  it("melds early enough to end on a discard", () => {
    expect(solved(dealStarting("H1 S1 H3 S3 H5 S5 H7 S7 D13", [2, 1, 6]))).toEqual({
      rounds: 2,
      types: "roll meld meld meld meld roll discard",
    });
  });

  it("declines a discard", () => {
    expect(solved(dealStarting("H1 S1 H3 S3 H5 S5 H7 S7 D5", [1, 2]))).toEqual({
      rounds: 2,
      types: "roll roll meld meld meld meld",
    });
  });

  it("cannot spend a 1 on a card that comes after it", () => {
    expect(solved(dealStarting("H1 S1 H3 S3 H5 S5 H7 S7 D13", [1, 2, 1])).rounds).toBe(3);
  });

  it("melds nothing until a roll has drawn", () => {
    expect(solved(dealStarting("H1 S1 H3 S3 H5 S5 D5", Array(9).fill(1))).rounds).toBe(7);
  });

  it("goes out in the round that empties the stock", () => {
    expect(solved(dealStarting("", [6], 3)).rounds).toBe(1);
  });

  it("refuses too few dice, a false roll and a broken deck", () => {
    const { order } = dealStarting("H1 S1 H3 S3 H5 S5 H7 S7 D13", []);
    expectOutOfRange(() => solvePar(order, [2]), 1, "2 up");
    expectOutOfRange(() => solvePar(order, [2, 7]), 7, "1 to 6");
    expect(() => solvePar(order.slice(1), [2, 1])).toThrow(RangeError);
    expect(() => solvePar(order.with(0, order[1]), [2, 1])).toThrow(RangeError);
  });
});
