import type { Library } from "../../storage/library.ts";

/** Why the server can't be reached. */
export type Outage = "offline" | "no-server";

export interface Listener {
  opened(): void;
  heard(text: string): void;
  /** The connection has gone, or an attempt at one has failed. Another attempt follows. */
  dropped(outage?: Outage): void;
}

/** A connection to one room, which comes back by itself until it is closed. */
export interface Socket {
  /** What can't be sent now is never sent. */
  send(text: string): void;
  /** Gives this connection up for a new one. */
  reconnect(): void;
  close(): void;
}

export type Transport = (code: string, listener: Listener) => Socket;

/** Notes that one window has to itself. They outlast its reloads, and nothing more. */
export interface WindowNotes {
  get(name: string): string | undefined;
  set(name: string, note: string | undefined): void;
}

/** What a room needs of the browser. */
export interface Surroundings {
  library: Library;
  transport: Transport;
  notes: WindowNotes;
  replaceAddress(address: string): void;
  /** A browser may never ask again for a script that it once failed to get. */
  reload(): void;
}
