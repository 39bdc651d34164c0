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

/** What a player can know. */
export interface RummyView {
  ranks: number;
  hand: readonly Card[];
  /** Melded or discarded, oldest first. */
  gone: readonly Card[];
  /** In "roll", nothing else is allowed. */
  phase: "roll" | "discard" | "meld" | "over";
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
