import type { Card } from "./card.ts";
import type { MeldFault } from "./melds.ts";

export type RummyMove =
  /** Ends the round in progress, and starts the next. */
  { type: "roll" } | { type: "discard"; card: Card } | { type: "meld"; cards: readonly Card[] };

/** Why a move is illegal. */
export type RummyRefusal =
  | MeldFault
  | "game-over"
  | "unknown-move"
  | "roll-first"
  | "no-meld-on-a-one"
  | "discard-needs-a-one"
  | "must-discard"
  | "card-not-in-hand"
  | "no-dice-left";

export const PHASES = ["roll", "discard", "meld", "over"] as const;

/** What a player can know. */
export interface RummyView {
  ranks: number;
  hand: readonly Card[];
  /** Melded or discarded, oldest first. */
  gone: readonly Card[];
  /** In "roll", nothing else is allowed. */
  phase: (typeof PHASES)[number];
}

/** The view, with what a screen needs too. */
export interface GameView extends RummyView {
  /** 0 before the first roll. */
  round: number;
  /** This round's roll; `undefined` before the first. */
  die: number | undefined;
  stockSize: number;
  /** The cards that this round's roll drew. */
  drawn: readonly Card[];
  melds: readonly (readonly Card[])[];
}

export type Player = (view: RummyView) => RummyMove;

// Market has types of its own, so that a program for the plain game never meets a take.

export type MarketMove = RummyMove | { type: "take"; cards: readonly Card[] };

export type MarketRefusal = RummyRefusal | "take-first" | "not-on-offer" | "wrong-take-count";

/** What a player can know in a game that may be Market. */
export interface MarketView extends Omit<RummyView, "phase"> {
  /** False in the plain game, where nothing is ever on offer or under the deck. */
  market: boolean;
  /** In "take", nothing else is allowed. */
  phase: RummyView["phase"] | "take";
  /** In the order turned up; empty outside "take". */
  offer: readonly Card[];
  /** 0 outside "take". */
  toTake: number;
  /** The cards known to lie under the deck, in the order in which they will come. */
  under: readonly Card[];
}

/** `stockSize` leaves out the offer, and `drawn` is the cards taken. */
export interface MarketGameView extends MarketView, Omit<GameView, "phase"> {}
