// How a racer's log on the phone compares with the server's copy.
import { continues, type Log } from "../game/events.ts";

export function isSameLog(a: Log, b: Log): boolean {
  return a.length === b.length && continues(a, b);
}

/** How many events the two begin with in common. */
export function sharedLength(a: Log, b: Log): number {
  const parting = a.findIndex((event, i) => !continues(b.slice(i, i + 1), [event]));
  return parting < 0 ? a.length : parting;
}
