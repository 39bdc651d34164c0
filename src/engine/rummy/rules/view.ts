import type { Card } from "./card.ts";
import type { MeldFault } from "./melds.ts";

export type RummyMove =
  /** Ends the round in progress, and starts the next. */
  | { type: "roll" }
  | { type: "discard"; card: Card }
  | { type: "meld"; cards: readonly Card[] }
  /** Only in Market. */
  | { type: "take"; cards: readonly Card[] };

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
  | "no-dice-left"
  | "take-first"
  | "not-on-offer"
  | "wrong-take-count";

/** What a player can know. A view of the plain game needs only the first four fields. */
export interface RummyView {
  ranks: number;
  hand: readonly Card[];
  /** Melded or discarded, oldest first. */
  gone: readonly Card[];
  /** In "roll" and in "take", that move is the only one allowed. */
  phase: "roll" | "take" | "discard" | "meld" | "over";
  market?: boolean;
  /** In the order turned up; empty outside "take". */
  offer?: readonly Card[];
  /** 0 outside "take". */
  toTake?: number;
  /** The cards known to lie under the deck, in the order in which they will come. */
  under?: readonly Card[];
}

/** The whole view, with what a screen needs too. */
export interface GameView extends Required<RummyView> {
  /** 0 before the first roll. */
  round: number;
  /** This round's roll; `undefined` before the first. */
  die: number | undefined;
  /** Without the cards on offer. */
  stockSize: number;
  /** The cards that this round's roll drew, or that were taken. */
  drawn: readonly Card[];
  melds: readonly (readonly Card[])[];
}

export type Player = (view: RummyView) => RummyMove;
