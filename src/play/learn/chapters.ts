// Where a Foresight puzzle stands in the ladder, and how far a player has come.
import * as v from "valibot";
import { FORESIGHT_CHAPTERS, type ForesightChapter } from "../../engine/index.ts";
import { endOf } from "../game/played.ts";
import type { NamedDeal } from "../games/codes.ts";
import { MEDALS, type Medal } from "../games/medals.ts";
import type { Result } from "../games/results.ts";

export interface Puzzle {
  seed: string;
  chapter: ForesightChapter;
  /** Its place in the chapter, from 1. */
  n: number;
}

export const PUZZLES: readonly Puzzle[] = FORESIGHT_CHAPTERS.flatMap((chapter) =>
  chapter.seeds.map((seed, i) => ({ seed, chapter, n: i + 1 })),
);

/** By seed: when each of the ladder's puzzles was last solved, and the best medal won on it. */
export const SolvedSchema = v.map(
  v.string(),
  v.object({ at: v.number(), medal: v.optional(v.picklist(MEDALS)) }),
);
export type Solved = v.InferOutput<typeof SolvedSchema>;

/** Nothing for a deal that is not in the ladder, or is not played as Foresight. */
export function puzzleOf({ options, seed }: NamedDeal): Puzzle | undefined {
  if (options.game !== "rummy" || options.mode !== "foresight") return undefined;
  return PUZZLES.find((puzzle) => puzzle.seed === seed);
}

/** Whether a puzzle comes before the chapter that brings in runs, and so should not speak of them. */
export function isBeforeRuns({ chapter }: Puzzle): boolean {
  const runs = FORESIGHT_CHAPTERS.findIndex(({ name }) => name === "runs");
  return FORESIGHT_CHAPTERS.indexOf(chapter) < runs;
}

/** Takes in any result. Their order makes no difference, nor does taking one in twice. */
export function noteSolved(solved: Solved, result: Result, medal: Medal | undefined): void {
  if (!result.finished || !puzzleOf(result)) return;
  const before = solved.get(result.seed);
  solved.set(result.seed, {
    at: Math.max(endOf(result), before?.at ?? 0),
    medal: MEDALS.findLast((each) => each === medal || each === before?.medal),
  });
}

/**
 * The first unsolved puzzle after a seed, or else after the one solved last, so that someone who has
 * skipped ahead goes on from there. Those skipped come at the end.
 */
export function nextPuzzle(solved: Solved, after = lastSolved(solved)): Puzzle | undefined {
  const place = PUZZLES.findIndex(({ seed }) => seed === after);
  const onward = [...PUZZLES.slice(place + 1), ...PUZZLES.slice(0, Math.max(place, 0))];
  return onward.find(({ seed }) => !solved.has(seed));
}

function lastSolved(solved: Solved): string | undefined {
  return [...solved].sort(([, a], [, b]) => b.at - a.at)[0]?.[0];
}
