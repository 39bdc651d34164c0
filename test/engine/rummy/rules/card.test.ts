import { expect, test } from "vitest";
import { Card, range } from "../../../../src/engine/index.ts";
import { expectOutOfRange, indexesOf } from "../../helpers.ts";

test("the suits are numbered diamond, club, heart, spade", () => {
  expect([Card.DIAMOND, Card.CLUB, Card.HEART, Card.SPADE]).toEqual([0, 1, 2, 3]);
});

test("a card gives and prints its suit and rank", () => {
  const card = new Card(2, 7);
  expect([card.getSuit(), card.getRank(), card.toString()]).toEqual([2, 7, "{2,7}"]);
});

test("a card is immutable", () => {
  expect(() => Object.assign(new Card(2, 7), { rank: 8 })).toThrow(TypeError);
});

test("a card equals only a Card of the same suit and rank", () => {
  const card = new Card(2, 7);
  expect(card.equals(new Card(2, 7))).toBe(true);
  const others = [new Card(1, 7), new Card(2, 8), { suit: 2, rank: 7 }, "{2,7}", null, undefined];
  expect(others.filter((other) => card.equals(other))).toEqual([]);
});

test("indexes run rank by rank from {0,1} to {3,99}", () => {
  const all = range(0, 396).map(Card.fromIndex);
  expect([all[0], all[1], all[4], all[395]].join(" ")).toBe("{0,1} {1,1} {0,2} {3,99}");
  expect(indexesOf(all)).toEqual(range(0, 396));
});

test.each([-1, 4, 0.5, NaN])("suit %s is out of range", (suit) => {
  expectOutOfRange(() => new Card(suit, 1), suit, "0 to 3");
});

test.each([0, 100, 1.5, NaN])("rank %s is out of range", (rank) => {
  expectOutOfRange(() => new Card(0, rank), rank, "1 to 99");
});

test.each([-1, 396])("index %s is out of range", (index) => {
  expectOutOfRange(() => Card.fromIndex(index), index, "0 to 395");
});
