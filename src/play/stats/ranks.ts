// The bests, scores and means of one Set mode, or one number of ranks.
import * as v from "valibot";
import { itemAt } from "../../engine/index.ts";
import { endOf } from "../game/played.ts";
import type { DatedScore } from "../games/overview.ts";
import { awaitsPar, compareRanked, rankedScoreOf } from "../games/ranking.ts";
import { ResultSchema, unitOf } from "../games/results.ts";
import { penaltyOf } from "../games/scores.ts";
import { counts, type Entry, EntrySchema } from "./standing.ts";

/** How many games in a row each mean takes. */
const MEAN_LENGTHS = [5, 12];
/** Enough for last week's record to outlast this week's. */
const MOST_HOLDERS = 12;
/** The totals are read and written for every Result, so older games keep only their scores. */
export const MOST_DATED = 1000;

/** Its items are not checked, which would take a Result longer with every game played. */
export function longList<T>(): v.GenericSchema<T[]> {
  return v.custom<T[]>(Array.isArray);
}

export const RanksSchema = v.object({
  /** Games are ranked in the order in which they ended, so these wait for the first one's par. */
  waiting: v.array(EntrySchema),
  /** The two best, and the latest games to have held the record, the best last. */
  top: v.array(ResultSchema),
  holders: v.array(ResultSchema),
  /** Oldest first. A median needs them all. */
  scores: longList<number>(),
  /** For the latest of those: when each ended, and the milliseconds that were penalties. */
  ends: longList<number>(),
  penalties: longList<number>(),
  /** How many of the latest scores are in a row, and the best mean of so many in any row. */
  inARow: v.number(),
  means: v.array(v.object({ length: v.number(), best: v.optional(v.number()) })),
});
export type Ranks = v.InferOutput<typeof RanksSchema>;

export function emptyRanks(): Ranks {
  const means = MEAN_LENGTHS.map((length) => ({ length }));
  return {
    waiting: [],
    top: [],
    holders: [],
    scores: [],
    ends: [],
    penalties: [],
    inARow: 0,
    means,
  };
}

/** Takes in the latest about a game, and ranks those that need wait no longer. */
export function reviseRanks(ranks: Ranks, entry: Entry): void {
  const { result } = entry;
  const { id } = result;
  for (const list of ["top", "holders"] as const)
    ranks[list] = ranks[list].map((each) => (each.id === id ? result : each));
  const { waiting } = ranks;
  const place = waiting.findLastIndex((each) => each.result.id === id);
  if (place >= 0) waiting[place] = entry;
  const blocked = waiting.findIndex(
    (each) => counts(each.result, each.isRepeat) && awaitsPar(each.result),
  );
  for (const each of waiting.splice(0, blocked < 0 ? waiting.length : blocked)) rank(ranks, each);
}

function rank(ranks: Ranks, { result, isRepeat }: Entry): void {
  if (!counts(result, isRepeat)) {
    // Or dropping each bad game would improve the mean. Practice neither counts nor breaks a row.
    if (!isRepeat && result.origin !== "guided") ranks.inARow = 0;
    return;
  }
  const [best] = ranks.top;
  if (!best || compareRanked(result, best) < 0)
    ranks.holders = [...ranks.holders, result].slice(-MOST_HOLDERS);
  ranks.top = [...ranks.top, result].sort(compareRanked).slice(0, 2);
  ranks.scores.push(rankedScoreOf(result));
  ranks.ends.push(endOf(result));
  ranks.penalties.push(penaltyOf(result));
  for (const list of [ranks.ends, ranks.penalties]) list.splice(0, list.length - MOST_DATED);
  ranks.inARow++;
  const better = unitOf(result.options) === "sets" ? Math.max : Math.min;
  for (const mean of ranks.means.filter(({ length }) => length <= ranks.inARow)) {
    // Whole hundredths add up exactly.
    const sum = ranks.scores.slice(-mean.length).reduce((a, b) => a + Math.round(100 * b), 0);
    const latest = Math.round(sum / mean.length) / 100;
    mean.best = better(latest, mean.best ?? latest);
  }
}

/** Of the dated games, those that ended from a moment on, after so many of those before it. */
export function scoresAround(
  { scores, ends }: Ranks,
  moment: number,
  earlier: number,
): DatedScore[] {
  const start = Math.max(0, ends.findLastIndex((end) => end < moment) + 1 - earlier);
  const undated = scores.length - ends.length;
  return ends.slice(start).map((end, i) => [end, itemAt(scores, undated + start + i)]);
}
