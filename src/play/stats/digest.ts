// The figures that screens show, from the totals.
import { itemAt, range } from "../../engine/index.ts";
import { endOf } from "../game/played.ts";
import type { Options } from "../games/list.ts";
import { fixedTargets } from "../games/medals.ts";
import type { Best, Overview } from "../games/overview.ts";
import { inOrderEnded, type Result, unitOf } from "../games/results.ts";
import { type Spot, spotsOf } from "../set/blind-spots.ts";
import { type Verdict, verdictOf } from "../set/weaknesses.ts";
import { type Contests, levelFor } from "./contests.ts";
import { type Opponent, opponentsIn } from "./opponents.ts";
import { median, RECAP_MS, USUAL_GAMES, usualOf } from "./progress.ts";
import { type Ranks, scoresAround } from "./ranks.ts";
import type { BoardTotals, Totals } from "./totals.ts";

const TREND_LENGTH = 30;
const MOST_BINS = 8;
/** Classic's five minutes, over its usual 24 sets. */
const SILVER_SECONDS_A_SET = 12.5;

/** The statistics of one Set mode, or one number of ranks. */
export interface Board extends Omit<BoardTotals, "ranks">, Pick<Ranks, "means"> {
  options: Options;
  /** Whether the figures below leave out games that are waiting for a par. */
  isWaiting: boolean;
  best: Result | undefined;
  usual: number | undefined;
  median: number | undefined;
  /** The latest scores, oldest first. */
  trend: number[];
  /** How many scores lie in each step of `width` from `start`. The last takes all beyond, too. */
  spread: { start: number; width: number; counts: number[] };
}

/** All that the statistics show. */
export interface Digest {
  /** Last played first. */
  boards: Board[];
  spots: Spot[];
  verdict: Verdict;
  contests: Contests;
  opponents: Opponent[];
  /** How many puzzles of Foresight's ladder have been solved. */
  solved: number;
  /** For how many games par, medals or blind spots have yet to be worked out. */
  unstudied: number;
}

export function digestOf(totals: Totals): Digest {
  const { levels, recent } = totals.contests;
  const verdict = verdictOf(totals.evidence);
  return {
    boards: boardsIn(totals).map(figuresOf),
    spots: spotsOf(totals.kinds, verdict.named),
    verdict,
    contests: { levels, recent, suggested: suggestedLevel(totals) },
    opponents: opponentsIn(totals.opponents),
    solved: totals.puzzles.size,
    unstudied: new Set([...totals.unstudied, ...totals.unrated]).size,
  };
}

export function overviewOf(totals: Totals): Overview {
  const boards = boardsIn(totals);
  return {
    bests: boards.flatMap(bestIn),
    played: boards.map((board) => latestIn(board).options),
    suggested: suggestedLevel(totals),
    days: boards.flatMap(({ days }) => days),
  };
}

function boardsIn({ boards }: Totals): BoardTotals[] {
  return [...boards.values()].sort((a, b) => inOrderEnded(latestIn(b), latestIn(a)));
}

function latestIn({ history }: BoardTotals): Result {
  return itemAt(history, 0).result;
}

/** While a game waits for its par, there is no saying which is the best. */
function bestIn({ ranks, medal }: BoardTotals): Best[] {
  const [result] = ranks.top;
  if (!result || ranks.waiting.length > 0) return [];
  const since = (ranks.ends.at(-1) ?? 0) - RECAP_MS;
  const records = ranks.holders.slice(1).filter((each) => endOf(each) >= since);
  return [{ result, medal, records, recent: scoresAround(ranks, since, 2 * USUAL_GAMES) }];
}

function figuresOf(board: BoardTotals): Board {
  const { ranks, ...totals } = board;
  const { top, waiting, scores, means } = ranks;
  const { options } = latestIn(board);
  return {
    ...{ ...totals, options, means },
    isWaiting: waiting.length > 0,
    best: top[0],
    usual: usualOf(options, scoresAround(ranks, Infinity, USUAL_GAMES)),
    median: median(scores),
    trend: scores.slice(-TREND_LENGTH),
    spread: spreadOf(new Float64Array(scores).sort()),
  };
}

/** Until the computer has been played, it goes by the timed mode that was played most. */
function suggestedLevel(totals: Totals): number {
  const boards = boardsIn(totals).sort((a, b) => b.ranks.scores.length - a.ranks.scores.length);
  return totals.contests.next ?? levelFor(boards.map(paceIn).find(Boolean));
}

/**
 * The seconds a set of Classic that a timed mode's median comes to, without a strict game's
 * penalties. Medals say how modes compare.
 */
function paceIn(board: BoardTotals): number | undefined {
  const { options } = latestIn(board);
  const silver = unitOf(options) === "time" && fixedTargets(options)?.silver;
  if (!silver) return undefined;
  const { scores, penalties } = board.ranks;
  const latest = scores.slice(-penalties.length);
  const usual = median(latest.map((score, i) => score - itemAt(penalties, i) / 1000));
  return usual && (usual / silver) * SILVER_SECONDS_A_SET;
}

/** Steps that read well as rounds and as times alike. */
const WIDTHS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

function spreadOf(sorted: Float64Array): Board["spread"] {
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
