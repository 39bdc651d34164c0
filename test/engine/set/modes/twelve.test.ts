import { describe, expect, test } from "vitest";
import { range, SetGame, Twelve } from "../../../../src/engine/index.ts";
import { NO_SET, replace, StackedDeck, select, selectionOf, stateOf, tableOf } from "../helpers.ts";

/** Card i in slot i, and cards 12, 13, … in the deck. */
const gameWith = (cardsLeft) => new SetGame(new StackedDeck(range(0, 12 + cardsLeft)), Twelve);

test("is scored by sets found", () => {
  expect(Twelve.score).toBe("sets");
});

test.each([
  { slots: [3], start: [0, 1, 2, 12] },
  { slots: [3, 0], start: [13, 1, 2, 12] },
  { slots: [3, 0, 1], start: [13, 14, 2, 12] },
])("swapping $slots deals in the order of the taps, and is no set or miss", ({ slots, start }) => {
  const game = gameWith(69);
  replace(game, slots);
  expect(stateOf(game)).toMatchObject({
    table: [...start, ...range(4, 12)],
    cardsLeft: 69 - slots.length,
    selection: [],
    found: [],
    misses: 0,
  });
});

test("a card that is deselected and selected again counts as tapped last", () => {
  const game = gameWith(69);
  select(game, [0, 1, 2]);
  game.setSelected(0, false);
  replace(game, [0]);
  expect(tableOf(game).slice(0, 3)).toEqual([14, 12, 13]);
});

test("a wrong triple stays selected", () => {
  const game = gameWith(69);
  select(game, [0, 1, 3]);
  expect(game.isSet()).toBe(false);
  expect(selectionOf(game)).toEqual([0, 1, 3]);
});

test("a table with no set does not grow, and ends the game only once the deck is empty", () => {
  const game = new SetGame(new StackedDeck(NO_SET.slice(0, 13)), Twelve);
  expect(game.getSlotCount()).toBe(12);
  expect([game.hasPick(), game.canSwap(), game.isOver()]).toEqual([false, true, false]);
  replace(game, [0]);
  expect([game.hasPick(), game.canSwap(), game.isOver()]).toEqual([false, false, true]);
});

describe("as the deck runs out", () => {
  test.each([
    [3, [13, 14, 12]],
    [2, [13, null, 12]],
    [1, [null, null, 12]],
    [0, [null, null, null]],
  ])("with %i left, the rest of a set leaves the table", (cardsLeft, start) => {
    const game = gameWith(cardsLeft);
    replace(game, [2, 0, 1]);
    expect(tableOf(game)).toEqual([...start, ...range(3, 12)]);
    expect(stateOf(game)).toMatchObject({ cardsLeft: 0, selection: [], found: [[2, 0, 1]] });
  });

  test.each([
    [2, [13, 1, 2, 12]],
    [1, [0, 1, 2, 12]],
    [0, [0, 1, 2, 3]],
  ])("with %i left, the rest of a non-set stays", (cardsLeft, start) => {
    const game = gameWith(cardsLeft);
    replace(game, [3, 0, 1]);
    expect(tableOf(game)).toEqual([...start, ...range(4, 12)]);
    expect(stateOf(game)).toMatchObject({ cardsLeft: 0, selection: [], found: [], misses: 0 });
  });

  test("swap is off, but play goes on while there is a set", () => {
    const game = gameWith(0);
    expect([game.canSwap(), game.isOver()]).toEqual([false, false]);
  });
});
