// These assert at every move, where `expect` would take longer than the games.
import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  Classic,
  range,
  SET_MODES,
  SetGame,
  seededRandom,
  Twelve,
} from "../../../src/engine/index.ts";
import { indexesOf, seededRuns, sorted } from "../helpers.ts";
import { replace, seededDeck, stateOf, tableOf } from "./helpers.ts";
import { isSet, setsIn } from "./oracle.ts";

const cardsOn = (table) => table.filter((card) => card !== null);

/** Mostly one of the table's sets; otherwise one to three of its cards at random. */
function choose(table, random) {
  const sets = setsIn(table);
  if (sets.length > 0 && random(4) > 0) return sets[random(sets.length)];
  const slots = range(0, table.length).filter((slot) => table[slot] !== null);
  return range(0, 1 + random(3)).flatMap(() => slots.splice(random(slots.length), 1));
}

/** Plays to the end, and after each turn yields what was chosen from which table. */
function* turnsOf(game, seed) {
  const random = seededRandom(`player:${seed}`);
  for (let turn = 0; !game.isOver(); turn++) {
    assert(turn < 200, "turns without an end");
    const table = tableOf(game);
    const slots = choose(table, random);
    replace(game, slots);
    yield { slots, cards: slots.map((slot) => table[slot]), before: table };
  }
}

const forAllSeeds = (check) => fc.assert(fc.property(fc.string(), check), seededRuns(40));

describe.each([Twelve, Classic])("any game of $name", (mode) => {
  test("loses and doubles no card", () => {
    forAllSeeds((seed) => {
      const deck = seededDeck(seed);
      const game = new SetGame(deck, mode);
      const swapped = [];
      let cardsLeft = game.getCardsLeft();
      for (const { cards } of turnsOf(game, seed)) {
        const wasSet = cards.length === 3 && isSet(...cards);
        if (mode === Twelve && !wasSet) swapped.push(...cards.slice(0, cardsLeft));
        cardsLeft = game.getCardsLeft();
        const undealt = indexesOf(deck).slice(81 - cardsLeft);
        const found = indexesOf(game.getFound().flat());
        const all = [...cardsOn(tableOf(game)), ...undealt, ...found, ...swapped];
        assert.deepEqual(sorted(all), range(0, 81));
      }
    });
  });

  test("sees the sets that brute force sees, and ends just when deck and sets are gone", () => {
    forAllSeeds((seed) => {
      const game = new SetGame(seededDeck(seed), mode);
      for (const _ of turnsOf(game, seed)) {
        const sets = setsIn(tableOf(game));
        assert.deepEqual(game.getPicks(), sets);
        assert.equal(game.hasPick(), sets.length > 0);
        assert.equal(game.isOver(), game.getCardsLeft() === 0 && sets.length === 0);
      }
      assert.equal(game.getCardsLeft(), 0);
    });
  });

  test("replays from its seed and taps, even with refused taps among them", () => {
    forAllSeeds((seed) => {
      const [game, replay] = [0, 1].map(() => new SetGame(seededDeck(seed), mode));
      for (const { slots, before } of turnsOf(game, seed)) {
        for (const slot of slots) replay.setSelected(slot, true);
        const isRefused = (slot) =>
          before[slot] === null || (slots.length === 3 && !slots.includes(slot));
        const refused = range(0, before.length).filter(isRefused);
        assert.deepEqual(
          refused.filter((slot) => replay.setSelected(slot, true)),
          [],
        );
        replay.replaceSelectedCards();
        assert.deepEqual(stateOf(replay), stateOf(game));
      }
    });
  });
});

test.each(Object.values(SET_MODES))(
  "getCardsInPlay copies every slot of $name, in order",
  (mode) => {
    const game = new SetGame(seededDeck("SLOTS"), mode);
    while (!game.isOver()) {
      replace(game, game.getPicks()[0] ?? [0]);
      game.getCardsInPlay().fill(null);
      const slots = range(0, game.getSlotCount());
      assert.deepEqual(
        game.getCardsInPlay(),
        slots.map((slot) => game.getCardInPlay(slot)),
      );
      expect(cardsOn(tableOf(game)).length).toBeGreaterThanOrEqual(game.isOver() ? 0 : 3);
    }
  },
);

test("Twelve always has 12 slots, all full while the deck lasts", () => {
  forAllSeeds((seed) => {
    const game = new SetGame(seededDeck(seed), Twelve);
    for (const _ of turnsOf(game, seed)) {
      assert.equal(game.getSlotCount(), 12);
      if (game.getCardsLeft() > 0) assert(!tableOf(game).includes(null));
    }
  });
});

test("Classic has a set until the end, and deals past 12 only for want of one", () => {
  forAllSeeds((seed) => {
    const game = new SetGame(seededDeck(seed), Classic);
    let cardsLeft = game.getCardsLeft();
    for (const _ of turnsOf(game, seed)) {
      const table = tableOf(game);
      assert([12, 15, 18, 21].includes(table.length));
      assert.equal(setsIn(table).length > 0, !game.isOver());
      if (table.length > 12 || game.getCardsLeft() > 0) assert(!table.includes(null));
      if (table.length > 12 && game.getCardsLeft() < cardsLeft) {
        assert.deepEqual(setsIn(table.slice(0, -3)), []);
      }
      cardsLeft = game.getCardsLeft();
    }
  });
});

test("in Classic the order of the taps never matters", () => {
  forAllSeeds((seed) => {
    const [game, mirror] = [0, 1].map(() => new SetGame(seededDeck(seed), Classic));
    for (const { slots } of turnsOf(game, seed)) {
      replace(mirror, slots.toReversed());
      assert.deepEqual(tableOf(mirror), tableOf(game));
    }
  });
});
