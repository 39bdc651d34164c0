import * as v from "valibot";
import { makeDealCode, prefixOf } from "../games/codes.ts";
import { medalFor } from "../games/goals.ts";
import { ALL_MEDALS, fixedTargets, type Targets } from "../games/medals.ts";
import { awaitsPar, compareRanked, keepsRecords } from "../games/ranking.ts";
import { cardsOf, inOrderEnded, type Result, ResultSchema } from "../games/results.ts";

/** A result, and what it counts for. */
export const EntrySchema = v.object({
  result: ResultSchema,
  isRepeat: v.boolean(),
  /** Whether it may have earned a medal, on a deal whose targets are not known yet. */
  isUnrated: v.boolean(),
  medal: v.optional(v.picklist(ALL_MEDALS)),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

/** `rated` are the targets that have been worked out for its deal. */
export function entryOf(result: Result, isRepeat: boolean, rated: Targets | undefined): Entry {
  if (!counts(result, isRepeat)) return { result, isRepeat, isUnrated: false };
  const targets = fixedTargets(result.options) ?? rated;
  return { result, isRepeat, isUnrated: !targets, medal: targets && medalFor(result, targets) };
}

/** Newest first. */
export function entriesOf(
  results: readonly Result[],
  ratings: readonly { id: string; targets: Targets }[] = [],
): Entry[] {
  const repeats = repeatsAmong(results);
  const rated = new Map(ratings.map(({ id, targets }) => [id, targets]));
  return results
    .toSorted((a, b) => inOrderEnded(b, a))
    .map((result) => entryOf(result, repeats.has(result.id), rated.get(makeDealCode(result))));
}

/** The ids of the results on cards that were known. Of the games on a deal, the first to end counts. */
export function repeatsAmong(results: readonly Result[]): Set<string> {
  const played = new Set<string>();
  const repeats = new Set<string>();
  for (const result of results.toSorted(inOrderEnded)) {
    const cards = cardsOf(result);
    if (result.seen || played.has(cards)) repeats.add(result.id);
    played.add(cards);
  }
  return repeats;
}

/** Whether a game can set a record or earn a medal. */
export function counts({ finished, assisted, origin }: Result, isRepeat: boolean): boolean {
  return finished && !assisted && !isRepeat && origin !== "guided";
}

/** A guided game that was left is no game given up, and no part of the statistics. */
export function isLeftLesson({ finished, origin }: Result): boolean {
  return origin === "guided" && !finished;
}

/** How a result compares with the others of its mode or number of ranks. */
export interface Standing {
  /** The best that counts, this one included. A tie goes to the earlier game. */
  best: Result | undefined;
  /** The best that counts, apart from this one. */
  previousBest: Result | undefined;
  /** Whether it took the record, and still holds it. A first game had nothing to beat. */
  isRecord: boolean;
  /** The game that it took the record from. */
  beaten?: Result;
  isRepeat: boolean;
}

/** Of the `stored`, only the two best, the one that the best beat, and those with the same seed make a difference. */
export function standingOf(result: Result, stored: readonly Result[]): Standing {
  const prefix = prefixOf(result.options);
  const all = [...new Map([...stored, result].map((each) => [each.id, each])).values()];
  const repeats = repeatsAmong(all);
  const ranked = all
    .filter((each) => prefixOf(each.options) === prefix && counts(each, repeats.has(each.id)))
    .filter((each) => !awaitsPar(each))
    .sort((a, b) => compareRanked(a, b) || inOrderEnded(a, b));
  const [best] = ranked;
  const isBest = best === result && keepsRecords(result.options);
  const beaten = isBest ? ranked.find((each) => inOrderEnded(each, result) < 0) : undefined;
  return {
    best,
    previousBest: ranked.find((each) => each !== result),
    isRecord: !!beaten,
    beaten,
    isRepeat: repeats.has(result.id),
  };
}
