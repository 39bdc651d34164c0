import fc from "fast-check";
import { expect, test } from "vitest";
import { Deck, hasMeld, judgeMeld, kindsIn } from "../../../../src/engine/index.ts";
import { seededRuns } from "../../helpers.ts";
import { cards, isMeld, namesOf } from "../helpers.ts";

const subsetsOf = ([first, ...rest]) =>
  first ? subsetsOf(rest).flatMap((some) => [some, [first, ...some]]) : [[]];

test.each([
  ["H7 D7", undefined],
  ["H9 H7 H8", undefined],
  ["", "too-few-cards"],
  ["H7", "too-few-cards"],
  ["H7 H7", "card-named-twice"],
  ["H7 H8", "run-too-short"],
  ["H7 H8 H10", "run-has-gap"],
  ["H7 H8 S9", "mixed-ranks-and-suits"],
])("the fault of %j is %s", (names, fault) => {
  expect(judgeMeld(cards(names))).toBe(fault);
});

test("judgeMeld agrees with the definition on every pile from a deck of 3 ranks", () => {
  const piles = subsetsOf([...new Deck(3)]);
  expect(piles.filter((some) => !judgeMeld(some))).toEqual(piles.filter(isMeld));
});

test("kindsIn gives the largest kind of each rank, lowest first", () => {
  const hand = cards("H10 D2 S5 S10 C2 D10");
  expect(kindsIn(hand).map(namesOf)).toEqual(["D2 C2", "H10 S10 D10"]);
});

test.each([
  ["", false],
  ["H7 S2 D7", true],
  ["H9 S2 H7 H8", true],
  ["D1 D2 C3", false],
])("hasMeld(%j) is %s", (names, answer) => {
  expect(hasMeld(cards(names))).toBe(answer);
});

test("hasMeld agrees with trying every part of the hand", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...new Deck(6)], { maxLength: 6 }), (hand) => {
      expect(hasMeld(hand)).toBe(subsetsOf(hand).some(isMeld));
    }),
    seededRuns(500),
  );
});
