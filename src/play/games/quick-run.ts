import type { Log } from "../game/events.ts";

const STREAK_GAP_MS = 6000;

/** How many quick finds one player made in a row, with no miss, before the latest. It is 0 for a lone find. */
export function streakOf(log: Log): number {
  let streak = 0;
  let lastFind = -Infinity;
  let seat: number | undefined;
  for (const event of log) {
    const { type, at } = event;
    if (type === "miss" || event.seat !== seat) lastFind = -Infinity;
    seat = event.seat;
    if (type !== "pick") continue;
    streak = at - lastFind <= STREAK_GAP_MS ? streak + 1 : 0;
    lastFind = at;
  }
  return streak;
}
