import type { Match } from "../game/match.ts";
import { type AnyGame, replay } from "./save.ts";
import { timeGap } from "./scores.ts";

export type Pace = "quick" | "steady" | "slow";

/** A find or round is slow at over this many times the median, and quick at under the median over this. */
const NOTABLE_RATIO = 1.5;

/** The time on the clock at which each step ended: a find, or a round. */
export function splitsOf({ options, seed, log }: AnyGame): number[] {
  const replayed = replay({ options, seed, log: [] });
  const splits: number[] = [];
  for (const event of log) {
    replayed.append(event);
    // One move can end many steps, as Play out does.
    while (splits.length < stepsEnded(replayed.match)) splits.push(event.at);
  }
  return splits;
}

/** The clock at one step of a game, and at the same step of another if that has one. */
export interface Split {
  time: number;
  other?: number;
  /** Negative when it came sooner than the other. */
  gap?: number;
}

export function splitAgainst(time: number, other: number | undefined): Split {
  return other === undefined ? { time } : { time, other, gap: timeGap(time, other) };
}

export function splitsAgainst(game: AnyGame, other: AnyGame): Split[] {
  const others = splitsOf(other);
  return splitsOf(game).map((time, i) => splitAgainst(time, others[i]));
}

/** A round lasts until the next one begins, or the game is over. */
function stepsEnded(match: Match): number {
  const { round, count } = match.progress();
  if (round === undefined) return count;
  return match.isOver() ? round : round - 1;
}

/** Each step's pace beside the same game's median, so that sharing it gives no card away. */
export function paceOf(game: AnyGame): Pace[] {
  const times = splitsOf(game).map((split, i, splits) => split - (splits[i - 1] ?? 0));
  // Rounds that were played out take no time, and would make all the others slow.
  const sorted = times.filter((time) => time > 0).sort((a, b) => a - b);
  const usual = sorted[Math.floor(sorted.length / 2)] ?? 0;
  return times.map((time) => {
    if (time > usual * NOTABLE_RATIO) return "slow";
    return time < usual / NOTABLE_RATIO ? "quick" : "steady";
  });
}
