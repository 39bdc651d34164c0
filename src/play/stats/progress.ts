// A player's usual score, and how it has moved.
import { DAY_MS, type Day, dayOf } from "../game/days.ts";
import { endOf } from "../game/played.ts";
import type { Options } from "../games/list.ts";
import type { Best, DatedScore } from "../games/overview.ts";
import { gainOver, keepsRecords } from "../games/ranking.ts";
import { type Result, unitOf } from "../games/results.ts";

/** The usual score is the median of this many of the latest games, or of as few as `FEWEST`. */
export const USUAL_GAMES = 10;
const FEWEST = 3;
/** Two times are about the same if they differ by less than this share of the usual one. */
const NOTABLE_SHARE = 0.05;
/** Last week began less than this long before the latest game, whatever the clocks did. */
export const RECAP_MS = 15 * DAY_MS;

/** A usual score that has got better. */
export interface Improvement {
  usual: number;
  before: number;
}

/** What got better at one mode in a week: its usual score, or else its best. */
export type Gain = { options: Options } & (Improvement | { record: Result });

export function median(values: readonly number[]): number | undefined {
  const sorted = new Float64Array(values).sort();
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

/** In whole seconds, sets or rounds. The scores are oldest first. */
export function usualOf(options: Options, scores: readonly DatedScore[]): number | undefined {
  if (scores.length < FEWEST || !keepsRecords(options)) return undefined;
  return Math.round(median(scores.slice(-USUAL_GAMES).map(([, score]) => score)) ?? 0);
}

/** By how many whole seconds, sets or rounds a score beats the usual. It is 0 if they are alike. */
export function notableGain(options: Options, score: number, usual: number): number {
  const gain = gainOver(options, Math.round(score), usual);
  return unitOf(options) === "time" && Math.abs(gain) < NOTABLE_SHARE * usual ? 0 : gain;
}

function improvementOf(
  options: Options,
  scores: readonly DatedScore[],
  earlier: readonly DatedScore[],
): Improvement | undefined {
  const [usual, before] = [usualOf(options, scores), usualOf(options, earlier)];
  if (usual === undefined || before === undefined) return undefined;
  return notableGain(options, usual, before) > 0 ? { usual, before } : undefined;
}

/** Whether the usual score is better than it was ten games ago, or when there first was one. */
export function latelyImproved({ result, recent }: Best): Improvement | undefined {
  const earlier = recent.slice(0, Math.max(FEWEST, recent.length - USUAL_GAMES));
  return improvementOf(result.options, recent, earlier);
}

/** What improved in a week, the mode most played first. There is no recap of a week without games. */
export function recapOf(bests: readonly Best[], week: readonly Day[]): Gain[] | undefined {
  const isInWeek = (moment: number): boolean => week.includes(dayOf(new Date(moment)));
  const played = bests
    .map((best) => ({ ...best, games: best.recent.filter(([end]) => isInWeek(end)).length }))
    .filter(({ result, games }) => games > 0 && keepsRecords(result.options))
    .sort((a, b) => b.games - a.games);
  const gains = played.flatMap(({ result, recent, records, games }): Gain[] => {
    const { options } = result;
    const start = recent.findIndex(([end]) => isInWeek(end));
    const scores = recent.slice(0, start + games);
    // A first week is measured from its first few games.
    const improvement = improvementOf(options, scores, scores.slice(0, Math.max(FEWEST, start)));
    if (improvement) return [{ options, ...improvement }];
    const record = records.findLast((each) => isInWeek(endOf(each)));
    return record ? [{ options, record }] : [];
  });
  return played.length > 0 ? gains : undefined;
}
