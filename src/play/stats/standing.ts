import { makeDealCode, prefixOf } from "../games/codes.ts";
import { GAMES } from "../games/list.ts";
import { compareResults, type Result } from "../games/results.ts";

/** Oldest first. Of a game that went two ways, the way that was finished first comes first. */
export function inOrderPlayed(results: readonly Result[]): Result[] {
  return results.toSorted(
    (a, b) =>
      a.startedAt - b.startedAt || Number(b.finished) - Number(a.finished) || a.endedAt - b.endedAt,
  );
}

/** The results whose cards had been played before, however that game was scored. */
export function repeatsAmong(results: readonly Result[]): Set<Result> {
  const seen = new Set<string>();
  const repeats = new Set<Result>();
  for (const result of inOrderPlayed(results)) {
    const { options, seed } = result;
    const code = makeDealCode({ options: GAMES[options.game].plain?.(options) ?? options, seed });
    if (seen.has(code)) repeats.add(result);
    seen.add(code);
  }
  return repeats;
}

/** Whether a game can set a record or earn a medal. */
export function counts({ finished, assisted }: Result, isRepeat: boolean): boolean {
  return finished && !assisted && !isRepeat;
}

/** How a result compares with the others of its mode or number of ranks. */
export interface Standing {
  /** The best that counts, this one included. A tie goes to the earlier game. */
  best: Result | undefined;
  /** The best that counts, apart from this one. */
  previousBest: Result | undefined;
  /** Whether it beats that. A first game had nothing to beat, whatever has been played since. */
  isRecord: boolean;
  isRepeat: boolean;
}

export function standingOf(result: Result, stored: readonly Result[]): Standing {
  const prefix = prefixOf(result.options);
  const all = [...stored.filter(({ id }) => id !== result.id), result];
  const repeats = repeatsAmong(all);
  const ranked = all
    .filter((each) => prefixOf(each.options) === prefix && counts(each, repeats.has(each)))
    .sort((a, b) => compareResults(a, b) || a.endedAt - b.endedAt);
  const [best] = ranked;
  return {
    best,
    previousBest: ranked.find((each) => each !== result),
    isRecord: best === result && ranked.some(({ endedAt }) => endedAt < result.endedAt),
    isRepeat: repeats.has(result),
  };
}
