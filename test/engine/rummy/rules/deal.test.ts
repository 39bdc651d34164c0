import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Deck, Game, range } from "../../../../src/engine/index.ts";
import { expectOutOfRange, indexesOf, seededRuns, sorted } from "../../helpers.ts";
import { card, ROLL } from "../helpers.ts";

test("a deal holds each card once, and dice enough to empty the stock", () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 99 }), fc.string(), (ranks, seed) => {
      const { order, dice } = Game.dealOf(ranks, seed);
      expect(sorted(indexesOf(order))).toEqual(range(0, 4 * ranks));
      expect(range(1, 7)).toEqual(expect.arrayContaining(dice));
      const drawn = dice.filter((roll) => roll > 1).reduce((sum, roll) => sum + roll, 0);
      expect(7 + drawn).toBeGreaterThanOrEqual(4 * ranks);
    }),
    seededRuns(100),
  );
});

test("the rolls of a seed do not depend on how many cards were shuffled", () => {
  const { dice } = Game.dealOf(13, "STREAMS");
  expect(Game.dealOf(99, "STREAMS").dice.slice(0, dice.length)).toEqual(dice);
});

test("by default a game has 13 ranks and a fresh deal", () => {
  expect(new Game().view()).toMatchObject({ ranks: 13, stockSize: 45 });
  expect(new Game(99).view().hand).not.toEqual(new Game(99).view().hand);
});

test.each([2, 100, 3.5, NaN])("a game cannot have %s ranks", (ranks) => {
  expectOutOfRange(() => new Game(ranks, "A"), ranks, "3 to 99");
  expectOutOfRange(() => Game.dealOf(ranks, "A"), ranks, "3 to 99");
});

describe("fromDeal", () => {
  test("can be given to map", () => {
    const deals = ["A", "B"].map((seed) => Game.dealOf(5, seed));
    expect(deals.map(Game.fromDeal)[1].view()).toEqual(new Game(5, "B").view());
  });

  const order = [...new Deck(3)];
  const opening = (change) => () => Game.fromDeal({ order, dice: [6], ...change });

  test("refuses too few cards, or part of a rank", () => {
    expectOutOfRange(opening({ order: order.slice(0, 8) }), 2, "3 to 99");
    expectOutOfRange(opening({ order: [...order, card("D4")] }), 3.25, "3 to 99");
  });

  test("refuses a rank beyond the deck", () => {
    expectOutOfRange(opening({ order: order.with(0, card("D4")) }), 4, "1 to 3");
  });

  test("refuses a card that comes twice", () => {
    const open = opening({ order: order.with(0, card("H3")) });
    expect(open).toThrow(RangeError);
    expect(open).toThrow("{2,3}");
  });

  test.each([0, 7, 2.5])("refuses a roll of %s", (roll) => {
    expectOutOfRange(opening({ dice: [2, roll] }), roll, "1 to 6");
  });

  test("neither changes the deal nor follows later changes to it", () => {
    const deal = { order: [...order], dice: [2] };
    const game = Game.fromDeal(deal);
    expect(deal).toEqual({ order, dice: [2] });
    deal.order.reverse();
    deal.dice[0] = 6;
    game.apply(ROLL);
    expect(game.view().hand).toEqual(order.slice(0, 9));
  });
});
