import { describe, expect, test } from "vitest";
import {
  Classic,
  range,
  SET_MODES,
  SetDeck,
  SetGame,
  seededRandom,
  shuffle,
  Twelve,
} from "../../../src/engine/index.ts";
import { expectOutOfRange, indexesOf } from "../helpers.ts";
import {
  replace,
  StackedDeck,
  seededDeck,
  select,
  selectionOf,
  stateOf,
  tableOf,
} from "./helpers.ts";
import { isPick } from "./oracle.ts";

test("the default mode is Twelve", () => {
  expect(new SetGame(new SetDeck(false)).mode).toBe(Twelve);
});

describe.each([Twelve, Classic])("$name on an unshuffled deck", (mode) => {
  const newGame = () => new SetGame(new SetDeck(false), mode);

  test("opens with card i in slot i, 69 left and nothing selected", () => {
    expect(stateOf(newGame())).toEqual({
      table: range(0, 12),
      selection: [],
      cardsLeft: 69,
      found: [],
      misses: 0,
      over: false,
    });
  });

  test("selecting a slot twice selects one card", () => {
    const game = newGame();
    select(game, [0, 0]);
    expect(game.getSelectedCardCount()).toBe(1);
    expect(selectionOf(game)).toEqual([0]);
  });

  test("deselecting an unselected slot succeeds and changes nothing", () => {
    const game = newGame();
    select(game, [0]);
    expect(game.setSelected(5, false)).toBe(true);
    expect(selectionOf(game)).toEqual([0]);
  });

  test("slots 0, 1 and 2 are a set just while all three are selected", () => {
    const game = newGame();
    expect(game.isSet()).toBe(false);
    select(game, [0, 1, 2]);
    expect(game.isSet()).toBe(true);
    expect(game.setSelected(2, false)).toBe(true);
    expect(selectionOf(game)).toEqual([0, 1]);
    expect(game.isSet()).toBe(false);
    select(game, [2]);
    expect(game.isSet()).toBe(true);
  });

  test("a fourth card is refused, but one of the three may be selected again", () => {
    const game = newGame();
    select(game, [0, 1, 2]);
    expect(game.setSelected(3, true)).toBe(false);
    expect(game.setSelected(1, true)).toBe(true);
    expect(selectionOf(game)).toEqual([0, 1, 2]);
  });

  test("replacing a set records it, deals three and clears the selection", () => {
    const game = newGame();
    replace(game, [0, 1, 2]);
    expect(stateOf(game)).toMatchObject({ selection: [], cardsLeft: 66, found: [[0, 1, 2]] });
    expect(tableOf(game)).toEqual([12, 13, 14, ...range(3, 12)]);
    select(game, [2, 3, 4]);
    expect(game.isSet()).toBe(false);
  });

  test("replacing nothing changes nothing", () => {
    const game = newGame();
    game.replaceSelectedCards();
    expect(stateOf(game)).toEqual(stateOf(newGame()));
  });

  test("clearing the selection leaves the game as it was", () => {
    const game = newGame();
    select(game, [0, 1, 3]);
    game.clearSelection();
    expect(stateOf(game)).toEqual(stateOf(newGame()));
  });

  test("an emptied slot cannot be selected", () => {
    const game = new SetGame(new StackedDeck(range(0, 12)), mode);
    replace(game, [0, 1, 2]);
    expect(game.getCardInPlay(0)).toBeNull();
    expect(game.setSelected(0, true)).toBe(false);
    expect(game.setSelected(0, false)).toBe(true);
    expect(game.getSelectedCardCount()).toBe(0);
    expect(() => game.getFaultOf([0, 3, 4])).toThrow("3 different slots that hold cards");
  });

  test("taking all 27 sets clears the table and ends the game", () => {
    const game = newGame();
    for (const _ of range(0, 27)) {
      expect(game.isOver()).toBe(false);
      const slot = tableOf(game).findIndex((card) => card !== null);
      replace(game, range(slot, slot + 3));
    }
    expect(tableOf(game)).toEqual(Array(12).fill(null));
    expect(game.getFound()).toHaveLength(27);
    expect(game.isOver()).toBe(true);
  });

  test.each([-1, 12, 0.5, NaN])("slot %s is out of range", (slot) => {
    const game = newGame();
    select(game, [4]);
    const before = stateOf(game);
    expectOutOfRange(() => game.getCardInPlay(slot), slot, "0 to 11");
    expectOutOfRange(() => game.isSelected(slot), slot, "0 to 11");
    expectOutOfRange(() => game.setSelected(slot, true), slot, "0 to 11");
    expectOutOfRange(() => game.setSelected(slot, false), slot, "0 to 11");
    expect(stateOf(game)).toEqual(before);
    expect(game.getSelectedCardCount()).toBe(1);
  });
});

describe.each(Object.values(SET_MODES))("getFaultOf in $name", (mode) => {
  /** A game one pick in, so that Chain has a last set and Puzzle a found one, and slots to try. */
  function gameUnderWay() {
    const game = new SetGame(seededDeck("FAULTS"), mode);
    const [first] = game.getPicks();
    replace(game, first);
    const random = seededRandom("SLOTS");
    const anySlots = () => {
      const slots = range(0, game.getSlotCount());
      shuffle(slots, random);
      return slots.slice(0, mode.pickSize);
    };
    return { game, choices: [first, game.getPicks()[0], ...range(0, 20).map(anySlots)] };
  }

  test("faults just the invalid picks, as selecting them would", () => {
    const { game, choices } = gameUnderWay();
    const found = game.getFound().map(indexesOf);
    for (const slots of choices) {
      const fault = game.getFaultOf(slots);
      const cards = slots.map((slot) => tableOf(game)[slot]);
      expect(fault === undefined).toBe(isPick(mode.name, cards, found));
      select(game, slots);
      expect(game.getFault()).toEqual(fault);
      game.clearSelection();
    }
  });

  test("changes nothing, in the game or in its argument", () => {
    const { game, choices } = gameUnderWay();
    select(game, [1]);
    const before = JSON.stringify([game, choices]);
    for (const slots of choices) game.getFaultOf(slots);
    expect(JSON.stringify([game, choices])).toBe(before);
  });
});
