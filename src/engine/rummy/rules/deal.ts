import { checkArray, checkRange, checkType, refuse } from "../../basics/checks.ts";
import { seededRandom, shuffle } from "../../basics/random.ts";
import { type Card, cardsUpTo, checkCards } from "./card.ts";
import { Die } from "./die.ts";
import { MAX_RANKS, MIN_RANKS } from "./ranks.ts";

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

/** How many cards Market turns up beyond the roll. */
export const SPARE_CARDS = 2;

/** How many cards a roll turns up, if the stock has them. */
export function turnedUpBy(roll: number, market: boolean): number {
  return drawOf(roll) + (market && roll > 1 ? SPARE_CARDS : 0);
}

/** Which game a deal is played as. */
export interface RummyRules {
  market: boolean;
}

export function isMarket(rules: RummyRules | undefined): boolean {
  if (rules === undefined) return false;
  if (typeof rules !== "object" || !rules) refuse("rules", "an object {market}", rules);
  checkType("market", rules.market, "boolean");
  return rules.market;
}

/** Stock and die have a stream each, so neither depends on how the other is used. */
export function dealOf(ranks: number, seed: string): Deal {
  checkRange("ranks", ranks, MIN_RANKS, MAX_RANKS);
  checkType("seed", seed, "string");
  const order = cardsUpTo(ranks);
  shuffle(order, seededRandom(`stock:${seed}`));
  // The top of a pile is its last card.
  order.reverse();

  const die = new Die(seededRandom(`die:${seed}`));
  const dice: number[] = [];
  for (let drawn = OPENING_HAND; drawn < order.length; drawn += drawOf(die.getValue())) {
    dice.push(die.roll());
  }
  return { order, dice };
}

/** Throws unless the deal holds each card of one whole deck once, and only true rolls. */
export function checkDeal(deal: { order: readonly Card[]; dice: readonly number[] }): void {
  if (typeof deal !== "object" || !deal) refuse("deal", "a Deal", deal);
  const { order, dice } = deal;
  checkArray("order", order);
  checkArray("dice", dice);
  const ranks = order.length / 4;
  checkRange(`ranks (a quarter of ${order.length} cards)`, ranks, MIN_RANKS, MAX_RANKS);
  checkCards("order", order, ranks);
  for (const roll of dice) checkRange("roll", roll, 1, Die.MAXVALUE);
}
