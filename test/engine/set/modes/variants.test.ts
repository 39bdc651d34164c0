// What sets Junior, Sprint, Puzzle, Chain and Ultra apart. What every mode must do is tested on
// whole games, in test/play/set-games.test.ts.
import { describe, expect, test } from "vitest";
import {
  Chain,
  Junior,
  Puzzle,
  range,
  SetGame,
  Sprint,
  Ultra,
} from "../../../../src/engine/index.ts";
import { indexesOf, sorted } from "../../helpers.ts";
import { NO_SET, replace, StackedDeck, seededDeck, select, stateOf, tableOf } from "../helpers.ts";
import {
  choices,
  featuresOf,
  fifthCard,
  isSet,
  pairingsOf,
  picksIn,
  setsIn,
  third,
  varietyOf,
} from "../oracle.ts";

const SEEDS = range(0, 30).map((i) => `S${i}`);
const FEATURE_NAMES = ["count", "shape", "color", "fill"];

const gamesOf = (mode) => SEEDS.map((seed) => new SetGame(seededDeck(seed), mode));
const slotsOf = (game, cards) => cards.map((card) => tableOf(game).indexOf(card));
const takeFirst = (game) => replace(game, game.getPicks()[0]);

function faultOf(game, slots) {
  select(game, slots);
  const fault = game.getFault();
  game.clearSelection();
  return fault;
}

describe("Junior", () => {
  test("deals the solid cards in the deck's order: nine, or twelve for want of a set", () => {
    const sizes = new Set();
    // Few deals of nine hold no set, so it takes many to meet one.
    for (const seed of range(0, 600).map(String)) {
      const solid = indexesOf(seededDeck(seed)).filter((card) => featuresOf(card)[3] === 0);
      const size = setsIn(solid.slice(0, 9)).length > 0 ? 9 : 12;
      const game = new SetGame(seededDeck(seed), Junior);
      expect([tableOf(game), game.getCardsLeft()]).toEqual([solid.slice(0, size), 27 - size]);
      sizes.add(size);
    }
    expect(sizes).toEqual(new Set([9, 12]));
  });
});

describe("Sprint", () => {
  test("reaches further into the deck for the opening table, and only as far as it must", () => {
    const order = indexesOf(seededDeck("S8"));
    expect(setsIn(order.slice(0, 12))).toEqual([]);
    const eleven = order.slice(0, 11);
    const twelfth = order.slice(12).find((card) => setsIn([...eleven, card]).length > 0);
    expect(tableOf(new SetGame(seededDeck("S8"), Sprint))).toEqual([...eleven, twelfth]);
  });

  test("refills with the next three cards, unless they would leave no set", () => {
    let reached = 0;
    for (const seed of SEEDS) {
      const deck = seededDeck(seed);
      const game = new SetGame(deck, Sprint);
      while (!game.isOver()) {
        const [slots] = game.getPicks();
        const next = indexesOf(deck.peek());
        const plain = tableOf(game).map((card, slot) =>
          slots.includes(slot) ? next.shift() : card,
        );
        replace(game, slots);
        if (setsIn(plain).length > 0) expect(tableOf(game)).toEqual(plain);
        else reached++;
      }
    }
    expect(reached).toBeGreaterThan(0);
  });
});

describe("Puzzle", () => {
  test("finding a set again is no find and no miss, but a wrong triple is a miss", () => {
    const [game] = gamesOf(Puzzle);
    const [a, b, c] = game.getPicks()[0];
    replace(game, [a, b, c]);
    const before = stateOf(game);
    expect(faultOf(game, [c, a, b])).toEqual({ kind: "already-found", harmless: true });
    replace(game, [c, a, b]);
    expect(stateOf(game)).toEqual(before);

    replace(game, [a, b, range(0, 12).find((slot) => ![a, b, c].includes(slot))]);
    expect(stateOf(game)).toEqual({ ...before, misses: 1 });
  });

  test("refuses the remains of a deck, which may hold no puzzle", () => {
    const deck = seededDeck("S2");
    for (const _ of range(0, 69)) deck.nextCard();
    expect(() => new SetGame(deck, Puzzle)).toThrow(RangeError);
    expect(deck.getCardsLeft()).toBe(12);
  });
});

describe("Chain", () => {
  test("lays the last set apart, and deals three cards for the first set and two for the next", () => {
    const game = new SetGame(new StackedDeck([...range(0, 12), 19, 30, 60, 70, 80]), Chain);
    expect(game.getApartCount()).toBe(0);
    replace(game, [2, 0, 1]);
    expect(tableOf(game)).toEqual([19, 30, 60, ...range(3, 12), 0, 1, 2]);
    expect(game.getApartCount()).toBe(3);
    replace(game, slotsOf(game, [0, 3, 6]));
    expect(tableOf(game)).toEqual([19, 30, 60, 70, 4, 5, 80, ...range(7, 12), 3, 6, 0]);
  });

  test("says how many cards of the last set a pick had, where that is not one", () => {
    const game = new SetGame(seededDeck("S2"), Chain);
    takeFirst(game);
    const last = indexesOf(game.getFound()[0]);
    for (const cards of choices(tableOf(game), 3)) {
      const fromLastSet = cards.filter((card) => last.includes(card)).length;
      const fault = faultOf(game, slotsOf(game, cards));
      if (fromLastSet !== 1) expect(fault).toEqual({ kind: "not-linked", fromLastSet });
      else expect(fault?.kind).toBe(isSet(...cards) ? undefined : "two-and-one");
    }
  });

  test("ends with sets on the table, if none of them is linked", () => {
    const game = new SetGame(new StackedDeck([0, 1, 2, 30, 31, 32]), Chain);
    replace(game, [0, 1, 2]);
    expect(game.isOver()).toBe(true);
  });

  test("deals past 21 cards while none makes a linked set", () => {
    // Each has a count of two, so the third card of any set with two of them has too.
    const unlinked = range(27, 54);
    const game = new SetGame(new StackedDeck([0, 1, 2, ...unlinked, 54, 55, 56, 57]), Chain);
    replace(game, [0, 1, 2]);
    expect(game.getSlotCount() - game.getApartCount()).toBe(30);
    expect(game.getCardsLeft()).toBe(1);
  });
});

describe("Ultra", () => {
  test("takes four cards and no fifth, and three that are a set are not yet a pick", () => {
    const game = new SetGame(new StackedDeck(range(0, 16)), Ultra);
    select(game, [0, 1, 2]);
    expect([game.isSet(), game.getFault()]).toEqual([false, undefined]);
    select(game, [3]);
    expect(game.setSelected(4, true)).toBe(false);
  });

  test("deals no more cards to a table with no ordinary set", () => {
    expect(new SetGame(new StackedDeck(NO_SET), Ultra).getSlotCount()).toBe(12);
  });

  test("reveals the card that both pairs need, in whatever order they were tapped", () => {
    for (const game of gamesOf(Ultra).slice(0, 5)) {
      for (const pick of picksIn("ultra", tableOf(game))) {
        for (const order of pairingsOf(pick)) {
          const cards = slotsOf(game, order).map((slot) => game.getCardInPlay(slot));
          expect(Ultra.reveal(cards).getCardIndex()).toBe(fifthCard(pick));
        }
      }
    }
  });

  test("gives a true reason for every wrong four, with no feature to spare", () => {
    const pairsUpIn = (cards, features) =>
      pairingsOf(cards).some(([a, b, c, d]) =>
        features.every((f) => featuresOf(third(a, b))[f] === featuresOf(third(c, d))[f]),
      );
    const kinds = new Set();
    for (const game of gamesOf(Ultra).slice(0, 3)) {
      for (const cards of choices(tableOf(game), 4, (four) => fifthCard(four) === undefined)) {
        const {
          kind,
          feature,
          features = [feature],
          most,
          odd,
        } = faultOf(game, slotsOf(game, cards));
        const named = features.map((name) => FEATURE_NAMES.indexOf(name));
        kinds.add(kind);
        expect(pairsUpIn(cards, named)).toBe(false);
        expect(choices(named, named.length - 1).every((fewer) => pairsUpIn(cards, fewer))).toBe(
          true,
        );
        if (kind !== "three-and-one") continue;
        const values = cards.map((card) => featuresOf(card)[named[0]] + 1);
        expect(sorted(values)).toEqual(sorted([most, most, most, odd]));
      }
    }
    expect(kinds).toEqual(new Set(["three-and-one", "pairings-clash"]));
  });
});

test("the reason for every wrong triple is true", () => {
  const [game] = gamesOf(Sprint);
  for (const cards of choices(tableOf(game), 3, (three) => varietyOf(three).includes(2))) {
    const { feature, most, odd } = faultOf(game, slotsOf(game, cards));
    const values = cards.map((card) => featuresOf(card)[FEATURE_NAMES.indexOf(feature)] + 1);
    expect(sorted(values)).toEqual(sorted([most, most, odd]));
    expect(most).not.toBe(odd);
  }
});
