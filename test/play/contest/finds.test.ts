import { expect, test } from "vitest";
import { findsOf, quickestFind } from "../../../src/play/contest/finds.ts";
import { placingsOf } from "../../../src/play/contest/placings.ts";

const LOG = [
  { type: "claim", seat: 1, at: 4000 },
  { type: "pick", seat: 1, cards: [0, 1, 2], at: 6000 },
  { type: "claim", seat: 2, at: 7000 },
  { type: "miss", seat: 2, cards: [3, 4, 6], at: 8000 },
  { type: "claim", seat: 1, at: 8500 },
  { type: "pick", seat: 1, cards: [3, 4, 5], at: 9500 },
  { type: "claim", seat: 0, at: 10_000 },
  { type: "pick", seat: 0, cards: [6, 7, 8], at: 11_000 },
];

test("a find is timed from the deal of its table, whatever was tried meanwhile", () => {
  expect(findsOf(LOG)).toEqual([
    { seat: 1, time: 6000 },
    { seat: 1, time: 3500 },
    { seat: 0, time: 1500 },
  ]);
  expect([0, 1, 2].map((seat) => quickestFind(LOG, seat))).toEqual([1500, 3500, undefined]);
});

test("a tie shares a place, and leaves the next one empty", () => {
  expect(placingsOf([1, 4, 0, 4]).map(({ seat, place }) => [seat, place])).toEqual([
    [1, 1],
    [3, 1],
    [0, 3],
    [2, 4],
  ]);
});
