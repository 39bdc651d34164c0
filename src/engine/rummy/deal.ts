import { checkRange } from "../bounds.ts";
import { seededRandom } from "../random.ts";
import { type Card, hasRepeat, MAX_RANKS, MIN_RANKS } from "./card.ts";
import { Deck } from "./deck.ts";
import { Die } from "./die.ts";

export const OPENING_HAND = 7;

/** All the chance in one game. */
export interface Deal {
  /** Every card, in the order dealt: the opening hand first. */
  order: Card[];
  /** `dice[i]` is the roll of round `i + 1`, unless the stock is empty by then. */
  dice: number[];
}

/** How many cards a roll draws, if the stock has them. */
export function drawOf(roll: number): number {
  return roll === 1 ? 0 : roll;
}

/** Stock and die have a stream each, so neither depends on how the other is used. */
export function dealOf(ranks: number, seed: string): Deal {
  checkRange("ranks", ranks, MIN_RANKS, MAX_RANKS);
  const stock = new Deck(ranks);
  stock.shuffle(seededRandom(`stock:${seed}`));
  const order = [...stock.deal(stock.size())];

  const die = new Die(seededRandom(`die:${seed}`));
  const dice: number[] = [];
  for (let drawn = OPENING_HAND; drawn < order.length; drawn += drawOf(die.getValue())) {
    dice.push(die.roll());
  }
  return { order, dice };
}

/** Throws unless the deal holds each card of one whole deck once, and only true rolls. */
export function checkDeal({ order, dice }: Deal): void {
  const ranks = order.length / 4;
  checkRange(`ranks (a quarter of ${order.length} cards)`, ranks, MIN_RANKS, MAX_RANKS);
  for (const card of order) checkRange("rank", card.rank, 1, ranks);
  if (hasRepeat(order)) {
    const twice = order.find((card, i) => order.findIndex((other) => other.equals(card)) < i);
    throw new RangeError(`order must hold each card once, not ${twice} twice`);
  }
  for (const roll of dice) checkRange("roll", roll, 1, Die.MAXVALUE);
}
