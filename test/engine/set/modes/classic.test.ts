import { describe, expect, test } from "vitest";
import { Classic, range, SetDeck, SetGame } from "../../../../src/engine/index.ts";
import { NO_SET, replace, StackedDeck, stateOf, tableOf } from "../helpers.ts";
import { isSet, setsIn } from "../oracle.ts";

const gameOf = (order) => new SetGame(new StackedDeck(order), Classic);
const wholeDeck = (start) => [...new Set([...start, ...range(0, 81)])];

/** A whole deck whose first set is completed by the last of its first `size` cards. */
function deckOpeningWith(size) {
  const start = NO_SET.slice(0, size - 1);
  const last = range(0, 81).find((card) => isSet(start[0], start[2], card));
  return wholeDeck([...start, last]);
}

test("is scored by time, and has no swap", () => {
  expect(Classic.score).toBe("time");
  expect(gameOf(range(0, 81)).canSwap()).toBe(false);
});

test("a wrong triple is deselected, stays on the table and counts as a miss", () => {
  const game = new SetGame(new SetDeck(false), Classic);
  const before = stateOf(game);
  replace(game, [0, 1, 3]);
  replace(game, [0, 1, 3]);
  expect(stateOf(game)).toEqual({ ...before, misses: 2 });
});

test.each([[[0]], [[0, 1]]])("replacing only %j is neither a swap nor a miss", (slots) => {
  const game = gameOf(range(0, 81));
  const before = stateOf(game);
  replace(game, slots);
  expect(stateOf(game)).toEqual(before);
});

describe("growing", () => {
  test("the twenty cards that these tests stack hold no set", () => {
    expect(NO_SET).toHaveLength(20);
    expect(setsIn(NO_SET)).toEqual([]);
  });

  test.each([12, 15, 18, 21])("the opening table stops at %i, with its first set", (size) => {
    const order = deckOpeningWith(size);
    const game = gameOf(order);
    expect(tableOf(game)).toEqual(order.slice(0, size));
    expect(game.getCardsLeft()).toBe(81 - size);
    expect(game.hasPick()).toBe(true);
  });

  test.each([15, 18, 21])("a refill that leaves no set grows on to %i", (size) => {
    const later = deckOpeningWith(size).slice(0, size);
    const spare = range(0, 81).filter((card) => !later.includes(card));
    const set = setsIn(spare)[0].map((position) => spare[position]);
    const game = gameOf(wholeDeck([...set, ...later]));
    expect(game.getSlotCount()).toBe(12);
    replace(game, [0, 1, 2]);
    expect(tableOf(game)).toEqual([
      ...later.slice(9, 12),
      ...later.slice(0, 9),
      ...later.slice(12),
    ]);
  });

  test("the game is over if the deck runs out before a set appears", () => {
    const game = gameOf(NO_SET.slice(0, 18));
    expect(stateOf(game)).toMatchObject({ table: NO_SET.slice(0, 18), cardsLeft: 0, over: true });
  });
});

describe("refilling", () => {
  test.each([[[0, 4, 8]], [[8, 4, 0]], [[4, 8, 0]]])("taps %j refill in slot order", (slots) => {
    const game = gameOf(range(0, 81));
    replace(game, slots);
    expect(tableOf(game)).toEqual([12, 1, 2, 3, 13, 5, 6, 7, 14, 9, 10, 11]);
  });

  test("with an empty deck, the other cards keep their slots", () => {
    const game = gameOf(range(0, 12));
    replace(game, [0, 4, 8]);
    expect(tableOf(game)).toEqual([null, 1, 2, 3, null, 5, 6, 7, null, 9, 10, 11]);
    expect(game.isOver()).toBe(false);
  });
});

describe("closing up", () => {
  /** A table of `size` with a set in `slots`, and, unless that is the last row, another too. */
  function enlargedTable(size, slots) {
    const start = NO_SET.slice(0, size - 3);
    const spare = range(0, 81).filter((card) => !start.includes(card));
    for (const a of spare) {
      for (const b of spare.filter((card) => card !== a)) {
        for (const c of spare.filter((card) => card !== a && card !== b)) {
          const table = [...start, a, b, c];
          if (!isSet(...slots.map((slot) => table[slot]))) continue;
          const rest = table.filter((_, slot) => !slots.includes(slot));
          if (slots[0] === size - 3 || setsIn(rest).length > 0) return table;
        }
      }
    }
    throw new Error("No such table");
  }

  test.each([
    { size: 15, slots: [0, 2, 14], moves: { 0: 12, 2: 13 } },
    { size: 15, slots: [0, 2, 13], moves: { 0: 12, 2: 14 } },
    { size: 15, slots: [2, 0, 12], moves: { 0: 13, 2: 14 } },
    { size: 15, slots: [14, 5, 12], moves: { 5: 13 } },
    { size: 18, slots: [15, 2, 0], moves: { 0: 16, 2: 17 } },
    { size: 21, slots: [0, 2, 18], moves: { 0: 19, 2: 20 } },
  ])("taking $slots from $size moves the last cards in, and deals none", (example) => {
    const { size, slots, moves } = example;
    const table = enlargedTable(size, slots);
    const game = gameOf(wholeDeck(table));
    replace(game, slots);
    expect(tableOf(game)).toEqual(range(0, size - 3).map((slot) => table[moves[slot] ?? slot]));
    expect(game.getCardsLeft()).toBe(81 - size);
  });

  test("a table that closes up with no set left grows again", () => {
    const order = wholeDeck(enlargedTable(15, [12, 13, 14]));
    const game = gameOf(order);
    replace(game, [12, 13, 14]);
    expect(tableOf(game).slice(0, 15)).toEqual([...order.slice(0, 12), ...order.slice(15, 18)]);
  });

  test("the table closes up with an empty deck too", () => {
    const table = enlargedTable(15, [0, 2, 14]);
    const game = gameOf(table);
    replace(game, [0, 2, 14]);
    expect(tableOf(game)).toEqual([table[12], table[1], table[13], ...table.slice(3, 12)]);
  });
});
