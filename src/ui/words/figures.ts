import { clockTime, count, list } from "./common.ts";

/** "7.4 s", or the clock's time from a minute on. */
export function seconds(milliseconds: number): string {
  return milliseconds < 59_950
    ? `${(milliseconds / 1000).toFixed(1)} s`
    : clockTime(milliseconds + 50);
}

/** "2 misses and 1 hint", leaving out whatever there is none of. */
export function countsOf(...things: Parameters<typeof count>[]): string {
  return list(things.filter(([n]) => n > 0).map((thing) => count(...thing)));
}
