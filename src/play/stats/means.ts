import { type Result, scoreOf, unitOf } from "../games/results.ts";

export function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

export function median(values: readonly number[]): number | undefined {
  const middle = values.length / 2;
  return mean(
    values.toSorted((a, b) => a - b).slice(Math.ceil(middle) - 1, Math.floor(middle) + 1),
  );
}

/** How many games in a row each mean takes. */
export const MEAN_LENGTHS = [5, 12];

/**
 * The best mean score of so many games in a row, to the hundredth. A game that was given up or had
 * hints breaks the row, or dropping each bad game would improve the mean.
 */
export function bestMean(results: readonly Result[], length: number): number | undefined {
  let row: number[] = [];
  let best: number | undefined;
  for (const result of results) {
    // Whole hundredths add up exactly.
    const score = Math.round(100 * scoreOf(result));
    row = result.finished && !result.assisted ? [...row, score].slice(-length) : [];
    if (row.length < length) continue;
    const latest = Math.round(mean(row) ?? 0) / 100;
    const better = unitOf(result.options) === "sets" ? Math.max : Math.min;
    best = better(latest, best ?? latest);
  }
  return best;
}
