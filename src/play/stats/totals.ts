// Running totals of the results. A mode's results are added once each, in the order that they ended.
import * as v from "valibot";
import { MAX_LEVEL, range } from "../../engine/index.ts";
import { prefixOf } from "../games/codes.ts";
import { isSolo } from "../games/list.ts";
import { ALL_MEDALS } from "../games/medals.ts";
import type { DayRow } from "../games/overview.ts";
import { inOrderEnded, type Result } from "../games/results.ts";
import { noteSolved, SolvedSchema } from "../learn/chapters.ts";
import { offersChoice, sumByKind } from "../set/blind-spots.ts";
import { KindRowSchema } from "../set/kind.ts";
import { EvidenceSchema, noEvidence, weigh } from "../set/weaknesses.ts";
import { addContest, ContestTotalsSchema } from "./contests.ts";
import { countPlaces, OpponentTotalsSchema } from "./opponents.ts";
import { emptyRanks, longList, RanksSchema, reviseRanks } from "./ranks.ts";
import { type Entry, EntrySchema, isLeftLesson } from "./standing.ts";
import { rowOf } from "./streaks.ts";

const HISTORY_LENGTH = 15;

/** The totals of one Set mode, or one number of ranks. */
const BoardTotalsSchema = v.object({
  finished: v.number(),
  givenUp: v.number(),
  /** Of the finished games, those that don't count. The fields below leave them out. */
  assisted: v.number(),
  repeats: v.number(),
  ranks: RanksSchema,
  /** The best that any game has earned. */
  medal: v.optional(v.picklist(ALL_MEDALS)),
  /** These two have every kind of game: the dailies, oldest first, and the latest, newest first. */
  days: longList<DayRow>(),
  history: v.array(EntrySchema),
});

export const TotalsSchema = v.object({
  /** By the prefix of their deal codes. */
  boards: v.map(v.string(), BoardTotalsSchema),
  kinds: v.array(KindRowSchema),
  evidence: EvidenceSchema,
  contests: ContestTotalsSchema,
  opponents: OpponentTotalsSchema,
  puzzles: SolvedSchema,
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
    evidence: noEvidence(),
    contests: { levels, recent: [], wins: new Map() },
    opponents: { byName: new Map(), unplaced: new Set() },
    puzzles: new Map(),
    unstudied: new Set(),
    unrated: new Set(),
  };
  for (const entry of entries.toReversed()) add(totals, entry);
  return totals;
}

/** Adds a result, unless it ended before one that has been added: the order matters to a mean. */
export function add(totals: Totals, entry: Entry): boolean {
  const { result } = entry;
  if (isLeftLesson(result)) return true;
  const board = totals.boards.get(prefixOf(result.options)) ?? emptyBoard();
  const last = isSolo(result) ? board.history[0]?.result : totals.contests.recent[0];
  if (last && inOrderEnded(result, last) < 0) return false;
  if (result.lineup) totals.opponents.unplaced.add(result.id);
  if (isSolo(result)) {
    totals.boards.set(prefixOf(result.options), board);
    addToBoard(board, entry);
    if (result.day) board.days.push(rowOf(result, result.day));
    totals.unstudied.add(result.id);
  } else addContest(totals.contests, result);
  revise(totals, entry);
  return true;
}

/** Takes in what has been worked out about a result since it was added. */
export function revise(totals: Totals, entry: Entry): void {
  const { result, isRepeat, isUnrated, medal } = entry;
  const { id, options, kinds } = result;
  countPlaces(totals.opponents, result);
  const board = totals.boards.get(prefixOf(options));
  if (!board) return;
  board.history = board.history.map((each) => (each.result.id === id ? entry : each));
  reviseRanks(board.ranks, entry);
  board.medal = ALL_MEDALS.findLast((each) => each === medal || each === board.medal);
  noteSolved(totals.puzzles, result, medal);
  totals.unrated[isUnrated ? "add" : "delete"](id);
  if (!isStudied(result) || !totals.unstudied.delete(id)) return;
  // On a repeated deal the player may be remembering rather than seeing, and in a lesson being shown.
  const isOwnWork = !isRepeat && result.origin !== "guided";
  if (kinds && isOwnWork && options.game === "set" && offersChoice(options.mode)) {
    totals.kinds = sumByKind([...totals.kinds, ...kinds]);
    weigh(totals.evidence, result.rivals ?? "");
  }
}

/** A game of Set that an earlier release studied has its kinds, but not its rivals. */
export function isStudied(result: Result): boolean {
  return "par" in result || "rivals" in result;
}

function emptyBoard(): BoardTotals {
  const tallies = { finished: 0, givenUp: 0, assisted: 0, repeats: 0 };
  return { ...tallies, ranks: emptyRanks(), days: [], history: [] };
}

function addToBoard(board: BoardTotals, entry: Entry): void {
  const { result, isRepeat } = entry;
  board.history = [entry, ...board.history].slice(0, HISTORY_LENGTH);
  board.ranks.waiting.push(entry);
  board[result.finished ? "finished" : "givenUp"]++;
  if (result.finished && (result.assisted || isRepeat))
    board[result.assisted ? "assisted" : "repeats"]++;
}
