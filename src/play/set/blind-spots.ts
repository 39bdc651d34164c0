import {
  differences,
  FEATURES,
  type Feature,
  range,
  SET_MODES,
  SetCard,
  type SetModeName,
} from "../../engine/index.ts";
import type { KindRow } from "./kind.ts";
import type { Search } from "./review.ts";

/** A kind of set is the features that differ in it, one bit for each. */
export const KINDS = range(1, 2 ** FEATURES.length);

export function kindOf(set: readonly SetCard[]): number {
  const differing = differences(set);
  return FEATURES.reduce((kind, each, bit) => kind + (differing.includes(each) ? 2 ** bit : 0), 0);
}

export function featuresOf(kind: number): Feature[] {
  return FEATURES.filter((_, bit) => kind & (2 ** bit));
}

export interface Spot {
  kind: number;
  /** On how many tables this kind was there to take, and on how many it was taken. */
  there: number;
  taken: number;
  /** How often a player who picks evenly would have taken it, and the variance of that. */
  expected: number;
  variance: number;
  /** Spent on the finds of this kind, in milliseconds. */
  time: number;
  isBlind: boolean;
}

/** Standard deviations below chance. With 15 kinds, an even player passes it about 1 time in 40. */
const SURE = 2.9;
/** With less variance than this there have been too few choices for the normal approximation. */
const LEAST_VARIANCE = 5;
/** The least shortfall worth naming, since after very many games even a tiny one is significant. */
const LARGEST_SHARE = 0.8;

/** Modes that say nothing of blind spots: every set has to be found, or the cards lie face down. */
export function offersChoice(mode: SetModeName): boolean {
  const { shows, faceDown } = SET_MODES[mode];
  return shows !== "found" && !faceDown;
}

/** What one game says about each kind. A hinted find says nothing, nor does another deck. */
export function kindRows(searches: readonly Search[]): KindRow[] {
  const rows = searches.flatMap(({ taken, others, time, hints }) => {
    if (hints > 0 || taken?.length !== 3 || !(taken[0] instanceof SetCard)) return [];
    const kinds = [taken, ...others].map(kindOf);
    return [...new Set(kinds)].map((kind): KindRow => {
      const chance = kinds.filter((other) => other === kind).length / kinds.length;
      const took = Number(kind === kinds[0]);
      return [kind, 1, took, chance, chance * (1 - chance), took * time];
    });
  });
  return sumByKind(rows);
}

/** Each kind that has been on a table, with those named that the data show to be blind spots. */
export function spotsOf(rows: readonly KindRow[]): Spot[] {
  return sumByKind(rows).map(([kind, there, taken, expected, variance, time]) => {
    const isBeyondChance =
      variance >= LEAST_VARIANCE && expected - taken > SURE * Math.sqrt(variance);
    return {
      kind,
      there,
      taken,
      expected,
      variance,
      time,
      isBlind: isBeyondChance && taken < LARGEST_SHARE * expected,
    };
  });
}

export function hasEnoughData(spots: readonly Spot[]): boolean {
  return spots.filter(({ variance }) => variance >= LEAST_VARIANCE).length > KINDS.length / 2;
}

/** To the thousandth, so that the order in which games are added makes no difference. */
export function sumByKind(rows: readonly KindRow[]): KindRow[] {
  const sums = KINDS.map((kind): KindRow => [kind, 0, 0, 0, 0, 0]);
  for (const row of rows) {
    const sum = sums[row[0] - 1];
    if (sum) for (const column of [1, 2, 3, 4, 5] as const) sum[column] += row[column];
  }
  const round = (value: number): number => Math.round(value * 1000) / 1000;
  return sums.filter(([, there]) => there > 0).map((sum) => sum.map(round) as KindRow);
}
