// Running totals of the results. A mode's results are added once each, in the order that they ended.
import * as v from "valibot";
import { MAX_LEVEL, range } from "../../engine/index.ts";
import { prefixOf } from "../games/codes.ts";
import { FindingsSchema, isSolo } from "../games/list.ts";
import { MEDALS } from "../games/medals.ts";
import type { DayRow } from "../games/overview.ts";
import {
  compareResults,
  inOrderEnded,
  penaltyOf,
  type Result,
  ResultSchema,
  scoreOf,
  unitOf,
} from "../games/results.ts";
import { offersChoice, sumByKind } from "../set/blind-spots.ts";
import { KindRowSchema } from "../set/kind.ts";
import { addContest, ContestTotalsSchema } from "./contests.ts";
import { counts, type Entry, EntrySchema } from "./standing.ts";
import { rowOf } from "./streaks.ts";

const HISTORY_LENGTH = 15;
/** How many games in a row each mean takes. */
const MEAN_LENGTHS = [5, 12];

/** Its items are not checked, which would take a Result longer with every game played. */
function longList<T>(): v.GenericSchema<T[]> {
  return v.custom<T[]>(Array.isArray);
}

/** The totals of one Set mode, or one number of ranks. */
const BoardTotalsSchema = v.object({
  finished: v.number(),
  givenUp: v.number(),
  /** Of the finished games, those that don't count. The fields below leave them out. */
  assisted: v.number(),
  repeats: v.number(),
  /** The first game and the two best, which are all that a new one is compared with. */
  first: v.optional(ResultSchema),
  top: v.array(ResultSchema),
  /** The best that any game has earned. */
  medal: v.optional(v.picklist(MEDALS)),
  /** Oldest first, with the milliseconds of each that were penalties. A median needs them all. */
  scores: longList<number>(),
  penalties: longList<number>(),
  /** How many of the latest scores are in a row, and the best mean of so many in any row. */
  inARow: v.number(),
  means: v.array(v.object({ length: v.number(), best: v.optional(v.number()) })),
  withPar: v.number(),
  roundsOverPar: v.number(),
  /** These two have every kind of game: the dailies, oldest first, and the latest, newest first. */
  days: longList<DayRow>(),
  history: v.array(EntrySchema),
});

export const TotalsSchema = v.object({
  /** By the prefix of their deal codes. */
  boards: v.map(v.string(), BoardTotalsSchema),
  kinds: v.array(KindRowSchema),
  contests: ContestTotalsSchema,
  /** The ids of the results that lack their findings, such as par, or their deal's medal targets. */
  unstudied: v.set(v.string()),
  unrated: v.set(v.string()),
});

export type Totals = v.InferOutput<typeof TotalsSchema>;
export type BoardTotals = v.InferOutput<typeof BoardTotalsSchema>;

/** `entries` are newest first. */
export function totalsOf(entries: readonly Entry[]): Totals {
  const levels = range(0, MAX_LEVEL).map(() => ({ won: 0, lost: 0, tied: 0 }));
  const totals: Totals = {
    boards: new Map(),
    kinds: [],
    contests: { levels, recent: [], wins: new Map() },
    unstudied: new Set(),
    unrated: new Set(),
  };
  for (const entry of entries.toReversed()) add(totals, entry);
  return totals;
}

/** Adds a result, unless it ended before one that has been added: the order matters to a mean. */
export function add(totals: Totals, entry: Entry): boolean {
  const { result } = entry;
  const board = totals.boards.get(prefixOf(result.options)) ?? emptyBoard();
  const last = isSolo(result) ? board.history[0]?.result : totals.contests.recent[0];
  if (last && inOrderEnded(result, last) < 0) return false;
  if (isSolo(result)) {
    totals.boards.set(prefixOf(result.options), board);
    addToBoard(board, entry);
    if (result.day) board.days.push(rowOf(result, result.day));
    totals.unstudied.add(result.id);
    revise(totals, entry);
  } else addContest(totals.contests, result);
  return true;
}

/** Takes in what has been worked out about a result since it was added. */
export function revise(totals: Totals, entry: Entry): void {
  const { result, isRepeat, isUnrated, medal } = entry;
  const { id, options, par, kinds } = result;
  const board = totals.boards.get(prefixOf(options));
  if (!board) return;
  board.history = board.history.map((each) => (each.result.id === id ? entry : each));
  board.top = board.top.map((each) => (each.id === id ? result : each));
  if (board.first?.id === id) board.first = result;
  board.medal = MEDALS.findLast((each) => each === medal || each === board.medal);
  totals.unrated[isUnrated ? "add" : "delete"](id);
  if (!isStudied(result) || !totals.unstudied.delete(id)) return;
  if (par && counts(result, isRepeat)) {
    board.withPar++;
    board.roundsOverPar += scoreOf(result) - par;
  }
  // On a repeated deal the player may be remembering rather than seeing.
  if (kinds && !isRepeat && options.game === "set" && offersChoice(options.mode))
    totals.kinds = sumByKind([...totals.kinds, ...kinds]);
}

export function isStudied(result: Result): boolean {
  return Object.keys(FindingsSchema.entries).some((finding) => finding in result);
}

function emptyBoard(): BoardTotals {
  return {
    ...{ finished: 0, givenUp: 0, assisted: 0, repeats: 0, withPar: 0, roundsOverPar: 0 },
    ...{ top: [], scores: [], penalties: [], days: [], history: [] },
    inARow: 0,
    means: MEAN_LENGTHS.map((length) => ({ length })),
  };
}

function addToBoard(board: BoardTotals, entry: Entry): void {
  const { result, isRepeat } = entry;
  board.history = [entry, ...board.history].slice(0, HISTORY_LENGTH);
  board[result.finished ? "finished" : "givenUp"]++;
  if (!counts(result, isRepeat)) {
    if (result.finished) board[result.assisted ? "assisted" : "repeats"]++;
    // Or dropping each bad game would improve the mean. A repeat neither counts nor breaks a row.
    if (!isRepeat) board.inARow = 0;
    return;
  }
  board.first ??= result;
  board.top = [...board.top, result].sort(compareResults).slice(0, 2);
  board.scores.push(scoreOf(result));
  board.penalties.push(penaltyOf(result));
  board.inARow++;
  const better = unitOf(result.options) === "sets" ? Math.max : Math.min;
  for (const mean of board.means.filter(({ length }) => length <= board.inARow)) {
    // Whole hundredths add up exactly.
    const sum = board.scores.slice(-mean.length).reduce((a, b) => a + Math.round(100 * b), 0);
    const latest = Math.round(sum / mean.length) / 100;
    mean.best = better(latest, mean.best ?? latest);
  }
}
