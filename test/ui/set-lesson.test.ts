import { expect, it } from "vitest";
import { SET_STEPS } from "../../src/ui/lessons/set-steps.ts";

const FEATURES = ["color", "shape", "fill", "count"];

/** The features that take exactly `values` different values on the cards. */
function featuresWith(values, cards) {
  return FEATURES.filter((feature) => new Set(cards.map((card) => card[feature])).size === values);
}

/** Every set that a step lets the player pick. */
function answers({ cards, given }) {
  return cards
    .flatMap((a, i) =>
      cards.slice(i + 1).flatMap((b, j) => cards.slice(i + j + 2).map((c) => [a, b, c])),
    )
    .filter((triple) => cards.slice(0, given).every((card) => triple.includes(card)))
    .filter((triple) => featuresWith(2, triple).length === 0);
}

const [counts, nearly, allDifferent, alone] = SET_STEPS;

it("has four steps, none with a card twice", () => {
  expect(SET_STEPS).toHaveLength(4);
  for (const { cards } of SET_STEPS)
    expect(new Set(cards.map((card) => card.getCardIndex())).size).toBe(cards.length);
});

it("starts with one answer, in which only the counts differ", () => {
  expect(answers(counts).map((set) => featuresWith(3, set))).toEqual([["count"]]);
});

it("then shows three cards that fail in just one feature", () => {
  expect(nearly.cards).toHaveLength(3);
  expect(featuresWith(2, nearly.cards)).toHaveLength(1);
});

it("then has one answer, in which everything differs", () => {
  expect(answers(allDifferent).map((set) => featuresWith(3, set))).toEqual([FEATURES]);
});

it("ends with one set, and no card given", () => {
  expect(alone.given).toBe(0);
  expect(answers(alone)).toHaveLength(1);
});
