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
  /** How often a player who picks evenly would have taken it. */
  expected: number;
  /** Spent on the finds of this kind, in milliseconds. */
  time: number;
  isBlind: boolean;
}

/** Where cards lie face down, a find is what was remembered, and not what was seen. */
export function offersChoice(mode: SetModeName): boolean {
  return !SET_MODES[mode].faceDown;
}

/** The kind that was taken, then those that were not. A hinted find says nothing, nor does another deck. */
function kindsIn({ taken, others, hints }: Search): number[] {
  if (hints > 0 || taken?.length !== 3 || !(taken[0] instanceof SetCard)) return [];
  return [taken, ...others].map(kindOf);
}

/** A word for each find that had a rival, with a hexadecimal digit for each kind: "7f3 b7". */
export function rivalsIn(searches: readonly Search[]): string {
  return searches
    .map(kindsIn)
    .filter((kinds) => kinds.length > 1)
    .map((kinds) => kinds.map((kind) => kind.toString(16)).join(""))
    .join(" ");
}

/** What one game says about each kind. */
export function kindRows(searches: readonly Search[]): KindRow[] {
  const rows = searches.flatMap((search) => {
    const kinds = kindsIn(search);
    return [...new Set(kinds)].map((kind): KindRow => {
      const chance = kinds.filter((other) => other === kind).length / kinds.length;
      const took = Number(kind === kinds[0]);
      return [kind, 1, took, chance, chance * (1 - chance), took * search.time];
    });
  });
  return sumByKind(rows);
}

/** Each kind that has been on a table, and whether it is part of a blind spot. */
export function spotsOf(rows: readonly KindRow[], named: readonly { kinds: number[] }[]): Spot[] {
  return sumByKind(rows).map(([kind, there, taken, expected, , time]) => {
    const isBlind = named.some(({ kinds }) => kinds.includes(kind));
    return { kind, there, taken, expected, time, isBlind };
  });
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
