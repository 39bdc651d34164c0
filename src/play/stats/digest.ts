import { itemAt, range, SET_MODE_NAMES } from "../../engine/index.ts";
import { makeDealCode, prefixOf } from "../games/codes.ts";
import { isSolo } from "../games/list.ts";
import { fixedTargets, MEDALS, medalFor, type Targets } from "../games/medals.ts";
import { compareResults, penaltyOf, type Result, scoreOf, unitOf } from "../games/results.ts";
import { type KindRow, offersChoice, spotsOf } from "../set/blind-spots.ts";
import type { Board, Digest, Entry } from "../storage/derived.ts";
import { contestsOf } from "./contests.ts";
import { bestMean, MEAN_LENGTHS, mean, median } from "./means.ts";
import { counts, repeatsAmong } from "./standing.ts";

export type { Board, Digest, Entry };

const TREND_LENGTH = 30;
const MOST_BINS = 8;
const HISTORY_PAGE = 15;
/** Classic's five minutes, over its usual 24 sets. */
const SILVER_SECONDS_A_SET = 12.5;

/** The targets that have been worked out for single deals, by their codes. */
export type DealTargets = ReadonlyMap<string, Targets>;

export function digestOf(results: readonly Result[], rated: DealTargets = new Map()): Digest {
  const entries = entriesOf(results.filter(isSolo), rated);
  const byBoard = new Map<string, Entry[]>();
  for (const entry of entries) {
    const prefix = prefixOf(entry.result.options);
    const board = byBoard.get(prefix) ?? [];
    board.push(entry);
    byBoard.set(prefix, board);
  }
  const withOthers = results.filter((result) => !isSolo(result));
  return {
    boards: [...byBoard.values()].map(boardOf),
    spots: spotsOf(entries.flatMap(evidenceIn)),
    contests: contestsOf(withOthers, [...byBoard.values()].map(paceIn).find(Boolean)),
  };
}

/**
 * The seconds a set of Classic that a timed mode's median comes to, without a strict game's
 * penalties. Medals say how modes compare.
 */
function paceIn(entries: readonly Entry[]): number | undefined {
  const { options } = itemAt(entries, 0).result;
  const silver = unitOf(options) === "time" && fixedTargets(options)?.silver;
  const usual = median(countedIn(entries).map((each) => scoreOf(each) - penaltyOf(each) / 1000));
  return silver && usual ? (usual / silver) * SILVER_SECONDS_A_SET : undefined;
}

/** The results that can set a record, oldest first. */
function countedIn(entries: readonly Entry[]): Result[] {
  return entries
    .flatMap(({ result, isRepeat }) => (counts(result, isRepeat) ? result : []))
    .reverse();
}

function evidenceIn({ result: { options, kinds = [] }, isRepeat }: Entry): KindRow[] {
  // On a repeated deal the player may be remembering rather than seeing.
  const mode = SET_MODE_NAMES.find((name) => name === options.mode);
  return !isRepeat && mode && offersChoice(mode) ? kinds : [];
}

/** Newest first. */
export function entriesOf(results: readonly Result[], rated: DealTargets): Entry[] {
  const repeats = repeatsAmong(results);
  return results
    .toSorted((a, b) => b.endedAt - a.endedAt)
    .map((result) => {
      const isRepeat = repeats.has(result);
      const targets = counts(result, isRepeat) ? targetsOf(result, rated) : undefined;
      return { result, isRepeat, medal: targets && medalFor(result, targets) };
    });
}

export function targetsOf(result: Result, rated: DealTargets): Targets | undefined {
  return fixedTargets(result.options) ?? rated.get(makeDealCode(result));
}

function boardOf(entries: Entry[]): Board {
  const finished = entries.filter(({ result }) => result.finished);
  const unaided = finished.filter(({ result }) => !result.assisted);
  const counted = countedIn(entries);
  const fresh = entries.flatMap(({ result, isRepeat }) => (isRepeat ? [] : result));
  const scores = counted.map(scoreOf);
  const overPar = counted.flatMap((result) => (result.par ? scoreOf(result) - result.par : []));
  return {
    options: itemAt(entries, 0).result.options,
    finished: finished.length,
    givenUp: entries.length - finished.length,
    assisted: finished.length - unaided.length,
    repeats: unaided.length - counted.length,
    best: counted.toSorted(compareResults)[0],
    medal: MEDALS.findLast((medal) => entries.some((entry) => entry.medal === medal)),
    median: median(scores),
    means: MEAN_LENGTHS.map((length) => ({ length, best: bestMean(fresh, length) })),
    overPar: mean(overPar),
    trend: scores.slice(-TREND_LENGTH),
    spread: spreadOf(scores.toSorted((a, b) => a - b)),
    history: entries.slice(0, HISTORY_PAGE),
  };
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
