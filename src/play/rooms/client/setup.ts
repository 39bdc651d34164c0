import type { GameView } from "../view.ts";
import type { Line } from "./live-game.ts";

/** A racer's own game, kept on their device so that a reload loses no move that is still unsent. */
export interface Draft {
  /** What was kept of this game before a reload. */
  readonly kept: unknown;
  keep(draft: unknown): void;
}

/** What a room's game starts from on a phone, whether at its countdown or part of the way through. */
export interface GameSetup {
  line: Line;
  view: GameView;
  /** A watcher has none. */
  seat: number | undefined;
  clock: number;
  /** The server's: the table's, or in a race this player's own. */
  log: readonly unknown[];
  draft: Draft;
}
