import { expect, test } from "vitest";
import { range, SetCard, SetDeck, SetGame } from "../../../../src/engine/index.ts";
import { StackedDeck, select } from "../helpers.ts";
import { featuresOf, setsIn } from "../oracle.ts";

/** "1212 1223" is the cards (1,2,1,2) and (1,2,2,3). */
const cards = (text) => (text.match(/\d+/g) ?? []).map((d) => new SetCard(...[...d].map(Number)));

test.each([
  ["1212 1223 1231", true],
  ["1212 1223 1221", false],
  ["1212 1212 1212", false],
  ["1212 1212 1223", false],
  ["", false],
  ["1212 1223", false],
  ["1212 1223 1231 1231", false],
  ["1212 1223 1231 3333", false],
])("isSet(%j) is %s", (text, answer) => {
  expect(SetGame.isSet(cards(text))).toBe(answer);
});

test("the deck holds 1,080 sets: 108, 324, 432 and 216 differ in one to four features", () => {
  const deck = [...new SetDeck(false)];
  const sets = [];
  const byDifferences = [0, 0, 0, 0];
  for (const a of range(0, 81)) {
    for (const b of range(a + 1, 81)) {
      for (const c of range(b + 1, 81)) {
        if (!SetGame.isSet([deck[a], deck[b], deck[c]])) continue;
        sets.push([a, b, c]);
        byDifferences[featuresOf(a).filter((value, f) => value !== featuresOf(b)[f]).length - 1]++;
      }
    }
  }
  expect(sets).toHaveLength(1080);
  expect(sets).toEqual(setsIn(range(0, 81)));
  expect(byDifferences).toEqual([108, 324, 432, 216]);
});

test.each([
  ["1111 1212 2313", "count", 1, 2],
  ["1311 2112 3313", "shape", 3, 1],
  ["1131 2222 3323", "color", 2, 3],
  ["1112 2222 3333", "fill", 2, 3],
  ["1111 1112 2222", "color", 1, 2],
])("%s is faulted on %s: two of %i and one of %i", (text, feature, most, odd) => {
  const game = new SetGame(new StackedDeck(cards(text).map((card) => card.getCardIndex())));
  select(game, [0, 1]);
  expect(game.getFault()).toBeUndefined();
  select(game, [2]);
  expect(game.getFault()).toEqual({ kind: "two-and-one", feature, most, odd });
});
