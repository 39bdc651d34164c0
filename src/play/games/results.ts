import * as v from "valibot";
import type { Unit } from "../game/description.ts";
import { CountSchema, TimeSchema } from "../game/fields.ts";
import { endOf } from "../game/played.ts";
import { type NamedDeal, plainPrefixOf } from "./codes.ts";
import { FindingsSchema, GAMES, type Options, type SoloOptions, TallySchema } from "./list.ts";
import { identityEntries } from "./save.ts";

export const ResultSchema = v.strictObject({
  ...identityEntries,
  endedAt: TimeSchema,
  /** False for a game that was given up. */
  finished: v.boolean(),
  assisted: v.boolean(),
  elapsed: CountSchema,
  tally: TallySchema,
  ...FindingsSchema.entries,
});

/** The summary of an ended game, small enough to read thousands at once. */
export type Result = v.InferOutput<typeof ResultSchema>;

export type SoloResult = Result & { options: SoloOptions };

/** All that it takes to rank a game. */
export type Scored = Pick<Result, "options" | "tally" | "elapsed">;

/** Oldest first. The id settles a tie, so that it is the same however the results were found. */
export function inOrderEnded(a: Result, b: Result): number {
  return endOf(a) - endOf(b) || Number(a.id < b.id) - Number(a.id > b.id);
}

/** Names a deal's cards: it is the same for a plain game, a strict one and one with others. */
export function cardsOf({ options, seed }: NamedDeal): string {
  return `${plainPrefixOf(options)}-${seed}`;
}

export function unitOf(options: Options): Unit {
  return GAMES[options.game].unit(options);
}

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
