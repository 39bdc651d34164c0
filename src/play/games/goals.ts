// What each medal takes, and which a score earns.
import { itemAt, type SetModeName } from "../../engine/index.ts";
import type { Options } from "./list.ts";
import { GEMS, MEDALS, type Medal, type Targets } from "./medals.ts";
import { gainOver } from "./ranking.ts";
import { type Scored, scoreOf } from "./scores.ts";

export interface Goal {
  medal: Medal;
  score: number;
}

/** Seconds, in the order of `GEMS`. `npm run bench -- medals` works them out. */
const GEM_TIMES: Record<Exclude<SetModeName, "twelve">, [number, number, number]> = {
  classic: [120, 90, 60],
  junior: [25, 15, 10],
  sprint: [50, 35, 25],
  puzzle: [25, 20, 15],
  chain: [165, 120, 85],
  ultra: [165, 120, 80],
  nine: [165, 120, 80],
  ghost: [195, 150, 95],
  shuffle: [115, 85, 55],
  memory: [90, 70, 45],
  mega: [135, 95, 65],
  quad: [65, 50, 35],
};

/** The easiest comes first. */
export function goalsOf(options: Options, targets: Targets): Goal[] {
  const times = options.game === "set" && options.mode !== "twelve" ? GEM_TIMES[options.mode] : [];
  return [
    ...MEDALS.map((medal) => ({ medal, score: targets[medal] })),
    ...times.map((score, i) => ({ medal: itemAt(GEMS, i), score })),
  ];
}

/** The best medal that a score reaches. The time that breaks a tie in sets plays no part. */
export function medalFor(result: Scored, targets: Targets): Medal | undefined {
  const { options } = result;
  return goalsOf(options, targets).findLast(
    ({ score }) => gainOver(options, scoreOf(result), score) >= 0,
  )?.medal;
}

/** The one after a medal that has been won. Where two take the same score, it is the better. */
export function nextGoal(goals: readonly Goal[], won: Medal | undefined): Goal | undefined {
  const next = goals[goals.findIndex(({ medal }) => medal === won) + 1];
  return goals.findLast(({ score }) => score === next?.score);
}
