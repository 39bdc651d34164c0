import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** What a room puts round a game's own screen. There it has no hints, pause, slot or Result. */
export interface Venue {
  /** In place of the game's menu. */
  corner: ComponentChildren;
  /** Lies first above the cards. */
  above: ComponentChildren;
}

export const VenueContext = createContext<Venue | undefined>(undefined);

/** There is none for a game that is played on this device alone. */
export function useVenue(): Venue | undefined {
  return useContext(VenueContext);
}
