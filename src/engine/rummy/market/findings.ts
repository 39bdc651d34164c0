import type { Card } from "../card.ts";
import type { Advice } from "../solve/advice.ts";
import type { Moment } from "../solve/moment.ts";

/** `left` are the cards that the best melds would leave after the take. */
export type TakeAdvice = { kind: "take"; cards: Card[]; goesOut: boolean; left: Card[] };

export type MarketAdvice = Advice | TakeAdvice;

/** To be shown on the offer. `cards` are the coach's take, which would have saved about `cost` rounds. */
export type OtherTake = {
  kind: "other-take";
  round: number;
  verdict: Moment["verdict"];
  cards: Card[];
  played: Card[];
  /** Whether the coach's take would have gone out. */
  missedOut: boolean;
  cost: number;
};

/** To be shown on the offer: where par slipped away in a game with no mistake. `cards` would have kept it. */
export type ParTake = {
  kind: "par-take";
  round: number;
  verdict: "note";
  cards: Card[];
  /** False if the coach's take would have kept it too. */
  foresight: boolean;
};

/** The plain moments are about the hand just after that round's take. */
export type MarketMoment = Moment | OtherTake | ParTake;
