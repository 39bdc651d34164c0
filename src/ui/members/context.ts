import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { RoomClient } from "../../play/rooms/client/room-client.ts";

/** What any screen of a room is given. */
export interface RoomShell {
  client: RoomClient;
  /** The buttons for the two ends of a header: Back, which keeps the seat, and the room's menu. */
  back: JSX.Element;
  corner: JSX.Element;
  /** Gives the seat up. It asks first if a game is at stake. */
  leave(): void;
  /** Asks the host whether to end the game for everyone. */
  end(): void;
}

export const RoomContext = createContext<RoomShell | undefined>(undefined);

export function useRoom(): RoomShell {
  const shell = useContext(RoomContext);
  if (!shell) throw new Error("A room's screen was drawn outside a room");
  return shell;
}
