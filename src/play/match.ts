import type { RummyRefusal } from "../engine/index.ts";
import type { Move } from "./save.ts";

/** Why a move or a selection is not allowed. */
export type Refusal =
  | RummyRefusal
  | "card-not-on-table"
  | "not-a-pick"
  | "not-a-miss"
  | "cannot-swap"
  | "no-kinds"
  | "stock-not-empty"
  | "log-full";

export type Tally =
  { game: "set"; sets: number; misses: number } | { game: "rummy"; rounds: number };

/**
 * One game on its engine. Saving, resuming, the clock and results know a game only through this.
 * Cards come in by their index, and a refusal changes nothing.
 */
export interface Match<View> {
  /** Makes a move. Any but a hint clears the selection. */
  apply(move: Move): Refusal | undefined;
  /** Replaces the selection. */
  select(cards: readonly number[]): Refusal | undefined;
  /** A read-only picture of the game, which later moves leave as it is. */
  view(): View;
  tally(): Tally;
  isOver(): boolean;
  /** Whether this move, when it is the last, may be taken back. */
  isUndoable(move: Move): boolean;
}
