// A game's score, and how two games on one deal compare.
import { GAMES, type Options } from "./list.ts";
import { type Result, unitOf } from "./results.ts";

/** All that it takes to rank a game. */
export type Scored = Pick<Result, "options" | "tally" | "elapsed">;

/** Times are shown to the hundredth of a second, so nothing finer decides anything. */
function toHundredth(milliseconds: number): number {
  return milliseconds - (milliseconds % 10);
}

/** How much later one time is than another, as both are shown. */
export function timeGap(time: number, other: number): number {
  return toHundredth(time) - toHundredth(other);
}

/** The milliseconds of a game's time that are penalties. */
export function penaltyOf({ options, tally }: Omit<Scored, "elapsed">): number {
  return GAMES[options.game].penalty?.(options, tally) ?? 0;
}

/** Rounds, sets, tries or seconds, whichever the game is ranked by. */
export function scoreOf({ options, tally, elapsed }: Scored): number {
  if (unitOf(options) === "time") return toHundredth(elapsed) / 1000;
  return GAMES[options.game].count(tally);
}

/** Whether the time decides between two games with the same score. */
export function isTiedByTime(options: Options): boolean {
  return ["sets", "tries"].includes(unitOf(options));
}

/** Negative when `a` is the better result. Both are of the same mode or number of ranks. */
export function compareResults(a: Scored, b: Scored): number {
  const difference = scoreOf(a) - scoreOf(b);
  const order = unitOf(a.options) === "sets" ? -difference : difference;
  return order || (isTiedByTime(a.options) ? timeGap(a.elapsed, b.elapsed) : 0);
}

/** The milliseconds between two games, if it is time that ranks one above the other. */
export function timeBetween(a: Scored, b: Scored): number | undefined {
  const isByTime =
    unitOf(a.options) === "time" || (isTiedByTime(a.options) && scoreOf(a) === scoreOf(b));
  return isByTime ? Math.abs(timeGap(a.elapsed, b.elapsed)) : undefined;
}
