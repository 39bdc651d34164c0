// How games on different deals compare. Two games on one deal, as in a race, go by `compareResults`.
import type { Options } from "./list.ts";
import { type Result, unitOf } from "./results.ts";
import { compareResults, type Scored, scoreOf } from "./scores.ts";

export type Ranked = Scored & Pick<Result, "par">;

/** Rounds mostly measure the deal, so it is those over par that measure the player. */
export function goesByPar(options: Options): boolean {
  return unitOf(options) === "rounds";
}

/** Puzzles differ too much for the tries at one to beat those at another. */
export function keepsRecords(options: Options): boolean {
  return unitOf(options) !== "tries";
}

export function awaitsPar({ options, par }: Ranked): boolean {
  return goesByPar(options) && par === undefined;
}

/** Seconds, sets, tries or rounds over par. It means nothing while a game `awaitsPar`. */
export function rankedScoreOf(game: Ranked): number {
  return scoreOf(game) - (goesByPar(game.options) ? (game.par ?? 0) : 0);
}

/** Negative when `a` is the better result. */
export function compareRanked(a: Ranked, b: Ranked): number {
  return goesByPar(a.options) ? rankedScoreOf(a) - rankedScoreOf(b) : compareResults(a, b);
}

/** By how much one score is better than another. It is negative if it is worse. */
export function gainOver(options: Options, score: number, other: number): number {
  return unitOf(options) === "sets" ? score - other : other - score;
}
