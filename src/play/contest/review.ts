import type { AnySetCard, SetModeName } from "../../engine/index.ts";
import type { Log } from "../game/events.ts";
import { isAmong, type Search, searchesOf } from "../set/review.ts";

export interface ContestSearch extends Search {
  /** Who took the pick and how long it had been there to take, unless the game was given up. */
  find: { seat: number; lay: number } | undefined;
}

export interface SeatRecord {
  sets: number;
  misses: number;
  timeOuts: number;
}

export function contestSearchesOf(
  mode: SetModeName,
  game: { seed: string; log: Log },
): ContestSearch[] {
  const seats = game.log.filter(({ type }) => type === "pick").map(({ seat }) => seat);
  return searchesOf(mode, game).map((search, i, searches) => {
    const [seat, { taken }] = [seats[i], search];
    if (!taken || seat === undefined) return { ...search, find: undefined };
    return { ...search, find: { seat, lay: timeOnTable(taken, searches.slice(0, i + 1)) } };
  });
}

export function recordOf(seat: number, log: Log): SeatRecord {
  const count = (type: string): number =>
    log.filter((event) => event.type === type && event.seat === seat).length;
  return { sets: count("pick"), misses: count("miss"), timeOuts: count("timeOut") };
}

/** How long the pick had been on the table: the latest searches whose tables all offered it, added up. */
function timeOnTable(pick: readonly AnySetCard[], searches: readonly Search[]): number {
  const offersIt = ({ view }: Search): boolean => view.picks.some((other) => isAmong(other, pick));
  const since = searches.findLastIndex((search) => !offersIt(search)) + 1;
  return searches.slice(since).reduce((sum, { time }) => sum + time, 0);
}
