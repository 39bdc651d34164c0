import type { Choice } from "../view.ts";
import type { RoomEvent } from "./events.ts";

/** One phone's socket. Neither method may throw, or call the room before it returns. */
export interface Connection {
  send(text: string): void;
  close(): void;
}

/** All that a room needs of the machine that it runs on. */
export interface Surroundings {
  /** Throws if the event has not been saved. */
  append(event: RoomEvent): void;
  /** Puts these in the place of all events so far, or else throws and leaves those as they were. */
  rewrite(events: readonly RoomEvent[]): void;
  /** Whole milliseconds since 1970. It must not go back while the room is in memory. */
  now(): number;
  /** Gives a way to cancel. */
  after(milliseconds: number, act: () => void): () => void;
  hash(secret: string): string;
  drawSeed(choice: Choice): Promise<string>;
}
