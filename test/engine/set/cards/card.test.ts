import { describe, expect, test } from "vitest";
import { range, SetCard } from "../../../../src/engine/index.ts";
import { expectOutOfRange, indexesOf } from "../../helpers.ts";

test("all 81 cards keep their features, and are indexed by count, shape, color, then fill", () => {
  const cards = [];
  for (const count of [1, 2, 3]) {
    for (const shape of [1, 2, 3]) {
      for (const color of [1, 2, 3]) {
        for (const fill of [1, 2, 3]) {
          const card = new SetCard(count, shape, color, fill);
          const features = [card.getCount(), card.getShape(), card.getColor(), card.getFill()];
          expect(features).toEqual([count, shape, color, fill]);
          cards.push(card);
        }
      }
    }
  }
  expect(indexesOf(cards)).toEqual(range(0, 81));
  expect(range(0, 81).map(SetCard.fromIndex)).toEqual(cards);
});

test("cards with the same features are equal, and hash to their index", () => {
  const card = new SetCard(1, 2, 3, 2);
  const twin = new SetCard(1, 2, 3, 2);
  expect(card.equals(twin)).toBe(true);
  expect([card.getCardIndex(), card.hashCode(), twin.hashCode()]).toEqual([16, 16, 16]);
});

test("cards with other features are not equal, and hash apart", () => {
  const card = new SetCard(1, 2, 1, 3);
  expect(card.equals(new SetCard(1, 2, 3, 2))).toBe(false);
  expect([card.getCardIndex(), card.hashCode()]).toEqual([11, 11]);
});

test.each([null, undefined, 16, { count: 1, shape: 2, color: 3, fill: 2, getCardIndex: () => 16 }])(
  "%j is equal to no card",
  (other) => expect(new SetCard(1, 2, 3, 2).equals(other)).toBe(false),
);

test("a card is immutable", () => {
  expect(() => Object.assign(new SetCard(1, 1, 1, 1), { count: 2 })).toThrow(TypeError);
});

test("a card prints its features", () => {
  expect(String(new SetCard(1, 2, 3, 2))).toBe("SetCard {count:1, shape:2, color:3, fill:2}");
});

describe.each([
  ["count", 0],
  ["shape", 1],
  ["color", 2],
  ["fill", 3],
])("%s", (feature, position) => {
  test.each([0, 4, 1.5, NaN])("cannot be %s", (value) => {
    const create = () => new SetCard(...[1, 1, 1, 1].with(position, value));
    expectOutOfRange(create, value, "1 to 3");
    expect(create).toThrow(feature);
  });
});

test.each([-1, 81, 0.5])("no card has index %s", (index) => {
  expectOutOfRange(() => SetCard.fromIndex(index), index, "0 to 80");
});
