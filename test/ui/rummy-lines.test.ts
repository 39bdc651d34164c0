import { expect, it } from "vitest";
import { Card } from "../../src/engine/index.ts";
import { linesOf } from "../../src/ui/rummy/lines.ts";

function lines(ranks, held, gone = []) {
  const cards = (list) => list.map((rank) => new Card(Card.HEART, rank));
  return linesOf({ ranks, hand: cards(held), gone: cards(gone) })
    .map(({ first, last }) => (first === last ? first : `${first}-${last}`))
    .join(" ");
}

it("gives each of up to 13 ranks a line, even an empty one", () => {
  expect(lines(13, [7])).toBe("1 2 3 4 5 6 7 8 9 10 11 12 13");
});

it("folds each stretch of unseen ranks in a larger deck", () => {
  expect(lines(14, [7])).toBe("1-6 7 8-14");
  expect(lines(99, [1, 2, 4, 99])).toBe("1 2 3 4 5-98 99");
});

it("moves no line when a card leaves the hand", () => {
  expect(lines(26, [3], [10, 20])).toBe(lines(26, [3, 10, 20]));
});
