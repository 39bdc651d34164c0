import { describe, expect, it } from "vitest";
import { bestMelds, Deck, Game, range } from "../../../../src/engine/index.ts";
import answers from "../../../fixtures/rummy-answers.json";
import { indexesOf, sorted } from "../../helpers.ts";
import { cards, isMeld, namesOf } from "../helpers.ts";
import { fewestLeft } from "./exhaustive.ts";
import { fromPairs } from "./support.ts";

function expectSplit(hand, fewest) {
  const { melds, left } = bestMelds(hand);
  expect(left, namesOf(hand)).toHaveLength(fewest);
  expect(melds.every(isMeld)).toBe(true);
  expect(sorted(indexesOf([...melds.flat(), ...left]))).toEqual(sorted(indexesOf(hand)));
}

const meldsOf = (names) => bestMelds(cards(names)).melds.map(namesOf);

describe("bestMelds", () => {
  it("matches the known answers", () => {
    for (const { hand, left } of answers.hands) expectSplit(fromPairs(hand), left);
  });

  it("matches an exhaustive search", () => {
    for (const i of range(0, 600)) {
      const ranks = 4 + (i % 4);
      const hand = Game.dealOf(ranks, `hand ${i}`).order.slice(0, ranks + (i % 11));
      expectSplit(hand, fewestLeft(hand, ranks));
    }
  });

  it("splits an empty hand and a whole deck", () => {
    expect(bestMelds([])).toEqual({ melds: [], left: [] });
    expectSplit([...new Deck(99)], 0);
  });

  it("uses runs only as far as they are needed, and lists them first", () => {
    expect(meldsOf("H4 H5 H6 S4 S5 S6")).toEqual(["H4 S4", "H5 S5", "H6 S6"]);
    expect(meldsOf("H3 S3 D3 H4 H5 H6 H7")).toEqual(["H4 H5 H6 H7", "D3 H3 S3"]);
  });

  it("reaches the top rank, and does not wrap around", () => {
    expect(meldsOf("H97 H98 H99")).toEqual(["H97 H98 H99"]);
    expect(meldsOf("H98 H99 H1")).toEqual([]);
  });

  it("refuses a repeated card", () => {
    expect(() => bestMelds(cards("H7 S2 H7"))).toThrow(RangeError);
    expect(() => bestMelds(cards("H7 S2 H7"))).toThrow("{2,7} twice");
  });
});
