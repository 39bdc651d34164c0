// The browser's side of a room: its socket, and what a window remembers.

import { RoomClient } from "../play/rooms/client/room-client.ts";
import { askToOpen } from "../play/rooms/client/seat.ts";
import type { WindowNotes } from "../play/rooms/client/surroundings.ts";
import type { Library } from "../play/storage/library.ts";
import { EarlySocket, SERVER_URL } from "./early-socket.ts";
import { replaceAddress } from "./history.ts";
import { reloadForCode } from "./reload.ts";
import { type Reach, RoomServer } from "./room-server.ts";
import { visible } from "./visibility.ts";

const server = new RoomServer(SERVER_URL, {
  fetch: (url, options) => fetch(url, options),
  WebSocket: EarlySocket,
  isOnline: () => navigator.onLine,
  watch({ online, awake }) {
    const stop = new AbortController();
    addEventListener("online", online, stop);
    document.addEventListener("visibilitychange", () => visible.peek() && awake(), stop);
    return () => stop.abort();
  },
});

/** Stands in for `sessionStorage` where a browser forbids that, until a reload. */
const unstored = new Map<string, string | undefined>();

const notes: WindowNotes = {
  get(name) {
    try {
      return unstored.has(name)
        ? unstored.get(name)
        : (sessionStorage.getItem(keyOf(name)) ?? undefined);
    } catch {
      return undefined;
    }
  },
  set(name, note) {
    unstored.set(name, note);
    try {
      if (note === undefined) sessionStorage.removeItem(keyOf(name));
      else sessionStorage.setItem(keyOf(name), note);
    } catch {}
  },
};

function keyOf(name: string): string {
  return `sets-and-runs:room:${name}`;
}

/** The address of a new room. This window opens it on going there. */
export function openRoom(): string {
  return askToOpen(notes);
}

export function enterRoom(code: string, library: Library): RoomClient {
  const { transport } = server;
  const reload = (): void => void reloadForCode({ isAsked: true });
  return new RoomClient(code, { library, transport, notes, replaceAddress, reload });
}

export function probe(): Promise<Reach> {
  return server.probe();
}
