// Saves and deal codes hold a seed, not cards. If one of these fails, old ones open as other
// games: mend the engine rather than the fixture.
import { describe, expect, test } from "vitest";
import { Game, SET_MODES, SetGame, seededRandom } from "../../src/engine/index.ts";
import pinned from "../fixtures/deals.json";
import { indexesOf } from "./helpers.ts";
import { seededDeck, tableOf } from "./set/helpers.ts";

test.each(pinned.streams)("the stream of $seed never changes", ({ seed, values }) => {
  const random = seededRandom(seed);
  expect(pinned.bounds.map((bound) => random(bound))).toEqual(values);
});

describe.each(pinned.set)("Set deal $seed", ({ seed, order, tables }) => {
  test("the deck never changes", () => {
    expect(indexesOf(seededDeck(seed))).toEqual(order);
  });

  test.each(Object.entries(SET_MODES))("the opening table of %s never changes", (name, mode) => {
    expect(tableOf(new SetGame(seededDeck(seed), mode))).toEqual(tables[name]);
  });
});

test.each(pinned.rummy)("Rummy deal $seed at $ranks ranks never changes", (expected) => {
  const { order, dice } = Game.dealOf(expected.ranks, expected.seed);
  expect(indexesOf(order)).toEqual(expected.order);
  expect(dice).toEqual(expected.dice);
});
