import { itemAt } from "../../engine/index.ts";
import { placesOf } from "../../play/rooms/places.ts";
import type { GameView, Standing } from "../../play/rooms/view.ts";

export interface Racer {
  seat: number;
  /** Their member's id. */
  id: number;
  look: number;
  /** There is none until someone is ahead or has made headway. */
  place: number | undefined;
  standing: Standing;
}

/** Everyone in a race, the best first. */
export function racersOf(view: GameView): Racer[] {
  const places = placesOf(view, []);
  const hasBegun =
    places.some(({ place }) => place > 1) || view.standings.some(({ share }) => share > 0);
  return places.map(({ seat, place }) => {
    const { id, look } = itemAt(view.players, seat);
    const standing = itemAt(view.standings, seat);
    return { seat, id, look, place: hasBegun ? place : undefined, standing };
  });
}
