import type { Log } from "../game/events.ts";

export interface Find {
  seat: number;
  /** Milliseconds from when the table was dealt until the pick was complete. */
  time: number;
}

/** The valid picks of a game with others, in order. */
export function findsOf(log: Log): Find[] {
  const picks = log.filter(({ type }) => type === "pick");
  return picks.map((pick, i) => ({
    seat: pick.seat ?? 0,
    time: pick.at - (picks[i - 1]?.at ?? 0),
  }));
}

/** The time of a seat's quickest find, if it made any. */
export function quickestFind(log: Log, seat: number): number | undefined {
  const times = findsOf(log).flatMap((find) => (find.seat === seat ? find.time : []));
  return times.length > 0 ? Math.min(...times) : undefined;
}
