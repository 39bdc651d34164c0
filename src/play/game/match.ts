import type { ContestRefusal, RummyRefusal } from "../../engine/index.ts";
import type { Move } from "./events.ts";

/** The types that one kind of game brings. */
export interface Kind {
  /** What fixes a game, besides its seed. */
  options: { game: string };
  /** The settings in which the player's last choice of options is kept. */
  choices: object;
  move: Move;
  view: unknown;
  /** What is counted at the end. */
  tally: unknown;
}

/** Why a move or a selection is not allowed. */
export type Refusal =
  | RummyRefusal
  | ContestRefusal
  | "card-not-on-table"
  | "not-a-pick"
  | "not-a-miss"
  | "cannot-swap"
  | "no-kinds"
  | "stock-not-empty"
  | "too-early"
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
 * Cards come in by their index. Only `apply` changes anything, and only if it refuses nothing.
 */
export interface Match<K extends Kind = Kind> {
  /** `at` is the time on the game's clock. */
  apply(move: K["move"], at: number): Refusal | undefined;
  /** The milliseconds that a move would put on the clock. */
  penaltyFor?(move: K["move"]): number;
  /** The move that the game will make by itself unless something happens first, and when. */
  due?(selection: readonly number[]): { move: K["move"]; at: number } | undefined;
  /** Why these cards can't be the selection, if they can't. */
  checkSelection(cards: readonly number[]): Refusal | undefined;
  /** What a tap on a card leads to: a new selection, a move, or nothing. */
  tap(selection: readonly number[], card: number, at: number): number[] | K["move"] | undefined;
  /** A read-only picture of the game, which later moves leave as it is. */
  view(): K["view"];
  tally(): K["tally"];
  progress(): Progress;
  isOver(): boolean;
  /** Whether Undo takes a move back, or passes over it to the one before. Otherwise it stops. */
  onUndo?(move: K["move"]): "takeBack" | "passOver" | undefined;
  /** Whether a move, when it is the last, is taken back if the app is closed on it. */
  lapses?(move: K["move"]): boolean;
}
