import { expect, it } from "vitest";
import { Card } from "../../../src/engine/index.ts";
import { swept } from "../../../src/play/rummy/selection.ts";

/** "2d" is the 2 of diamonds. */
const card = ([rank, suit]) => new Card("dchs".indexOf(suit), Number(rank));
const indexes = (text) => (text.match(/\w\w/g) ?? []).map((each) => card(each).getCardIndex());
const HAND = "2d 2c 2s 3c 4c 4h 5c 7c".split(" ").map(card);

it.each([
  ["a kind, over a gap", "2d", "2s", "2d 2c 2s"],
  ["a kind, backwards and no further than the finger", "2s", "2c", "2c 2s"],
  ["a run", "2c", "4c", "2c 3c 4c"],
  ["a run, upwards", "5c", "3c", "3c 4c 5c"],
  ["a run that drifts into the next suit", "2c", "5h", "2c 3c 4c 5c"],
  ["a kind that drifts into the next rank", "2d", "3s", "2d 2c 2s"],
  ["a kind, on an exact diagonal", "4c", "5h", "4c 4h"],
  ["the cards between two empty cells", "4d", "4s", "4c 4h"],
  ["one card, on coming back to it", "3c", "3c", "3c"],
  ["nothing along an empty rank", "6d", "6s", ""],
])("a drag selects %s", (_, from, to, expected) => {
  expect(swept(HAND, ...indexes(`${from} ${to}`))).toEqual(indexes(expected));
});

it("a drag adds to what was selected before it, and names no card twice", () => {
  expect(swept(HAND, ...indexes("2c 4c"), indexes("2d 2c"))).toEqual(indexes("2d 2c 3c 4c"));
});
