import assert from "node:assert/strict";
import { range, SetCard, SetDeck, seededRandom } from "../../../src/engine/index.ts";
import { indexesOf } from "../helpers.ts";
import { featuresOf } from "./oracle.ts";

/** Twenty cards that hold no set, the most there can be: a quadric in the four features. */
export const NO_SET = range(1, 81).filter((index) => {
  const [a, b, c, d] = featuresOf(index);
  return (a * a + b * b + c * c + 2 * d * d) % 3 === 0;
});

export const seededDeck = (seed) => new SetDeck(true, seededRandom(seed));

/** A deck that deals just the cards with these indexes, in order. */
export class StackedDeck extends SetDeck {
  constructor(indexes) {
    super(false);
    this.stack = indexes.map(SetCard.fromIndex);
  }

  getCardsLeft() {
    return this.stack.length;
  }

  nextCard() {
    return this.stack.shift();
  }
}

/** The card index in each slot, or `null`. */
export const tableOf = (game) => indexesOf(game.getCardsInPlay());

export const selectionOf = (game) =>
  range(0, game.getSlotCount()).filter((slot) => game.isSelected(slot));

/** All that a game shows. */
export const stateOf = (game) => ({
  table: tableOf(game),
  selection: selectionOf(game),
  cardsLeft: game.getCardsLeft(),
  found: game.getFound().map(indexesOf),
  misses: game.getMisses(),
  over: game.isOver(),
});

export function select(game, slots) {
  for (const slot of slots) assert.equal(game.setSelected(slot, true), true, `slot ${slot}`);
}

export function replace(game, slots) {
  select(game, slots);
  game.replaceSelectedCards();
}
