import * as v from "valibot";
import { SET_MODES } from "../engine/index.ts";
import { makeDealCode, prefixOf } from "./codes.ts";
import { CountSchema, identityEntries, type Options, TimeSchema } from "./save.ts";

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));

/** A kind of set, then how often it was there, taken and expected, the variance, and the time. */
const KindRowSchema = v.tuple([CountSchema, Amount, Amount, Amount, Amount, Amount]);
export type KindRow = v.InferOutput<typeof KindRowSchema>;

export const ResultSchema = v.object({
  ...identityEntries,
  endedAt: TimeSchema,
  /** False for a game that was given up. */
  finished: v.boolean(),
  assisted: v.boolean(),
  elapsed: CountSchema,
  tally: v.variant("game", [
    v.object({ game: v.literal("set"), sets: CountSchema, misses: CountSchema }),
    v.object({ game: v.literal("rummy"), rounds: CountSchema }),
  ]),
  /** These two take time to work out, and are added in the background. */
  par: v.optional(CountSchema),
  kinds: v.optional(v.array(KindRowSchema)),
});

/** The summary of an ended game, small enough to read thousands at once. */
export type Result = v.InferOutput<typeof ResultSchema>;

/** Negative when `a` is the better result. Both are of the same mode or number of ranks. */
export function compareResults(a: Result, b: Result): number {
  const [first, second] = [a.tally, b.tally];
  if (first.game === "rummy" && second.game === "rummy") return first.rounds - second.rounds;
  const moreSets = first.game === "set" && second.game === "set" ? second.sets - first.sets : 0;
  return (isScoredBySets(a.options) && moreSets) || a.elapsed - b.elapsed;
}

export function isScoredBySets(options: Options): boolean {
  return options.game === "set" && SET_MODES[options.mode].score === "sets";
}

/** The results whose deal had been played before. */
export function repeatsAmong(results: readonly Result[]): Set<Result> {
  const seen = new Set<string>();
  const repeats = new Set<Result>();
  for (const result of results.toSorted((a, b) => a.startedAt - b.startedAt)) {
    const code = makeDealCode(result);
    if (seen.has(code)) repeats.add(result);
    seen.add(code);
  }
  return repeats;
}

/** How a result compares with the others of its mode or number of ranks. */
export interface Standing {
  /** The best that counts, this one included. A tie goes to the earlier game. */
  best: Result | undefined;
  isRecord: boolean;
  isRepeat: boolean;
}

export function standingOf(result: Result, stored: readonly Result[]): Standing {
  const prefix = prefixOf(result.options);
  const rivals = stored.filter(
    ({ id, options }) => id !== result.id && prefixOf(options) === prefix,
  );
  const all = [...rivals, result];
  const repeats = repeatsAmong(all);
  const [best] = all
    .filter((each) => each.finished && !each.assisted && !repeats.has(each))
    .sort((a, b) => compareResults(a, b) || a.endedAt - b.endedAt);
  return { best, isRecord: best === result, isRepeat: repeats.has(result) };
}
