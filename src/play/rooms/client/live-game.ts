import type { ReadonlySignal } from "@preact/signals-core";
import type { Save } from "../../games/save.ts";
import type { Said } from "../protocol.ts";
import type { GameView } from "../view.ts";

/** What a game needs of the room that it is played in. */
export interface Line {
  /** Whether the server has welcomed this connection. Anything sent while it is false is dropped. */
  readonly isLive: ReadonlySignal<boolean>;
  send(message: Said<"pick" | "moves">): void;
}

/** One of a room's games on one phone, from its countdown on. */
export interface LiveGame {
  readonly view: ReadonlySignal<GameView>;
  /** A watcher has none. */
  readonly seat: number | undefined;
  /** The whole seconds left before the cards show, and 0 from then on. */
  readonly countdown: ReadonlySignal<number>;
  /** Takes the server's word for the game and its clock. A welcome brings the log too. */
  sync(view: GameView, clock: number, log?: readonly unknown[]): void;
  hear(message: Said<"event" | "late" | "standing" | "refused">): void;
  /** The server can't be reached just now. */
  noteOutage?(): void;
  /** The game as this device should store it. A watcher has none. */
  toSave(): Save | undefined;
  /** Stops its timers. */
  close(): void;
}
