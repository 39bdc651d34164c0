import type { ContestRefusal, MarketRefusal } from "../../engine/index.ts";
import type { GameEvent, Move } from "./log.ts";

/** Why a move or a selection is not allowed. */
export type Refusal =
  | MarketRefusal
  | ContestRefusal
  | "card-not-on-table"
  | "not-a-pick"
  | "not-a-miss"
  | "cannot-swap"
  | "no-kinds"
  | "stock-not-empty"
  | "log-full";

/** How far a game has come, without a card of it: all that a friend sees in a race. */
export interface Progress {
  /** Where games are compared round by round. Without it, they are compared by the clock. */
  round?: number;
  /** Sets found, or cards in hand. */
  count: number;
}

/**
 * One game on its engine. Saving, resuming, the clock and results know a game only through this.
 * Cards come in by their index, and a refusal changes nothing.
 */
export interface Match<View = unknown, Tally = unknown> {
  /** `at` is the time on the game's clock. */
  apply(move: Move, at: number): Refusal | undefined;
  /** The move that the game will make by itself unless something happens first, and when. */
  due?(selection: readonly number[]): GameEvent | undefined;
  /** Why these cards can't be the selection, if they can't. */
  checkSelection(cards: readonly number[]): Refusal | undefined;
  /** What a tap on a card leads to: a new selection, a move, or nothing. */
  tap(selection: readonly number[], card: number, at: number): number[] | Move | undefined;
  /** A read-only picture of the game, which later moves leave as it is. */
  view(): View;
  tally(): Tally;
  progress(): Progress;
  isOver(): boolean;
  /** Whether this move, when it is the last, may be taken back. */
  isUndoable(move: Move): boolean;
}

/** The selection without the card if it was there, and otherwise with it. */
export function toggled(selection: readonly number[], card: number): number[] {
  return selection.includes(card)
    ? selection.filter((other) => other !== card)
    : [...selection, card];
}
