export interface Placing {
  seat: number;
  points: number;
  /** From 1. A tie shares a place, and leaves the next one empty. */
  place: number;
}

/** The seats, best first. */
export function placingsOf(bySeat: readonly number[]): Placing[] {
  return bySeat
    .map((points, seat) => ({
      seat,
      points,
      place: 1 + bySeat.filter((other) => other > points).length,
    }))
    .toSorted((a, b) => a.place - b.place);
}
