import * as v from "valibot";
import { itemAt, range } from "../../engine/index.ts";
import { prefixOf } from "../codes.ts";
import { FORMAT_VERSION } from "../format.ts";
import {
  compareResults,
  isScoredBySets,
  type Result,
  ResultSchema,
  repeatsAmong,
} from "../results.ts";
import { identityEntries, VersionSchema } from "../save.ts";
import { SpotSchema, spotsOf } from "./blind-spots.ts";

const TREND_LENGTH = 30;
const MOST_BINS = 8;
const HISTORY_PAGE = 15;

const EntrySchema = v.object({ result: ResultSchema, isRepeat: v.boolean() });

/** The statistics of one Set mode, or one number of ranks. */
const BoardSchema = v.object({
  options: identityEntries.options,
  finished: v.number(),
  givenUp: v.number(),
  /** Of the finished games, those that set no record. The figures below leave them out. */
  assisted: v.number(),
  repeats: v.number(),
  best: v.optional(ResultSchema),
  median: v.optional(v.number()),
  overPar: v.optional(v.number()),
  /** The latest scores, oldest first. */
  trend: v.array(v.number()),
  /** How many scores lie in each step of `width` from `start`. The last takes all beyond, too. */
  spread: v.object({ start: v.number(), width: v.number(), counts: v.array(v.number()) }),
  history: v.array(EntrySchema),
});

/** All that the statistics show. It is small, and kept so that they open at once. */
export const DigestSchema = v.object({
  version: VersionSchema,
  /** Last played first. */
  boards: v.array(BoardSchema),
  spots: v.array(SpotSchema),
});

export type Digest = v.InferOutput<typeof DigestSchema>;
export type Board = Digest["boards"][number];
export type Entry = Board["history"][number];

export function digestOf(results: readonly Result[]): Digest {
  const entries = entriesOf(results);
  const byBoard = new Map<string, Entry[]>();
  for (const entry of entries) {
    const prefix = prefixOf(entry.result.options);
    const board = byBoard.get(prefix) ?? [];
    board.push(entry);
    byBoard.set(prefix, board);
  }
  // On a repeated deal the player may be remembering rather than seeing.
  const rows = entries.flatMap(({ result, isRepeat }) => (isRepeat ? [] : (result.kinds ?? [])));
  return {
    version: FORMAT_VERSION,
    boards: [...byBoard.values()].map(boardOf),
    spots: spotsOf(rows),
  };
}

/** Newest first. */
export function entriesOf(results: readonly Result[]): Entry[] {
  const repeats = repeatsAmong(results);
  return results
    .toSorted((a, b) => b.endedAt - a.endedAt)
    .map((result) => ({ result, isRepeat: repeats.has(result) }));
}

/** Rounds, sets or seconds, whichever the game is ranked by. */
function scoreOf({ tally, options, elapsed }: Result): number {
  if (tally.game === "rummy") return tally.rounds;
  return isScoredBySets(options) ? tally.sets : elapsed / 1000;
}

function boardOf(entries: Entry[]): Board {
  const finished = entries.filter(({ result }) => result.finished);
  const unaided = finished.filter(({ result }) => !result.assisted);
  const counted = unaided
    .filter(({ isRepeat }) => !isRepeat)
    .map(({ result }) => result)
    .reverse();
  const scores = counted.map(scoreOf);
  const sorted = scores.toSorted((a, b) => a - b);
  const overPar = counted.flatMap((result) => (result.par ? scoreOf(result) - result.par : []));
  return {
    options: itemAt(entries, 0).result.options,
    finished: finished.length,
    givenUp: entries.length - finished.length,
    assisted: finished.length - unaided.length,
    repeats: unaided.length - counted.length,
    best: counted.toSorted(compareResults)[0],
    median: mean(sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1)),
    overPar: mean(overPar),
    trend: scores.slice(-TREND_LENGTH),
    spread: spreadOf(sorted),
    history: entries.slice(0, HISTORY_PAGE),
  };
}

function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

/** Steps that read well as rounds and as times alike. */
const WIDTHS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

function spreadOf(sorted: readonly number[]): Board["spread"] {
  const [low = 0] = sorted;
  // One game left running over lunch would otherwise squeeze all the rest into a single bar.
  const high = sorted[Math.ceil(0.97 * (sorted.length - 1))] ?? 0;
  const binsAt = (width: number): number => Math.floor(high / width) - Math.floor(low / width) + 1;
  const width = WIDTHS.find((each) => binsAt(each) <= MOST_BINS) ?? Math.max(...WIDTHS);
  const start = width * Math.floor(low / width);
  const last = Math.min(binsAt(width), MOST_BINS) - 1;
  const binOf = (score: number): number => Math.min(Math.floor((score - start) / width), last);
  return {
    start,
    width,
    counts: range(0, last + 1).map((bin) => sorted.filter((score) => binOf(score) === bin).length),
  };
}
