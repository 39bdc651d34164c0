import { expect, test } from "vitest";
import { FORESIGHT_LADDER } from "../../../src/engine/index.ts";
import { nextPuzzle, noteSolved, PUZZLES, puzzleOf } from "../../../src/play/learn/chapters.ts";
import { rummyOptions } from "../../../src/play/rummy/options.ts";

const options = rummyOptions("foresight");
const resultOf = (seed, endedAt, more = {}) => ({
  ...{ options, seed, startedAt: 0, endedAt, finished: true },
  ...more,
});

/** Having solved the puzzles at these places, in this order. */
function having(...places) {
  const solved = new Map();
  for (const [i, place] of places.entries())
    noteSolved(solved, resultOf(PUZZLES[place].seed, i + 1));
  return solved;
}

test("a deal has a place only if it is in the ladder and played as Foresight", () => {
  const { seed } = PUZZLES[12];
  expect(puzzleOf({ options, seed })).toMatchObject({ chapter: { name: "runs" }, n: 3 });
  expect(puzzleOf({ options: rummyOptions("market"), seed })).toBeUndefined();
  expect(puzzleOf({ options, seed: "OTHER" })).toBeUndefined();
});

test("only a finished puzzle of the ladder is solved, and it keeps its best medal", () => {
  const [seed] = FORESIGHT_LADDER;
  const solved = new Map();
  noteSolved(solved, resultOf(seed, 9, { finished: false }));
  noteSolved(solved, resultOf(seed, 9, { options: rummyOptions("market") }), "gold");
  noteSolved(solved, resultOf("OTHER", 9), "gold");
  expect(solved.size).toBe(0);
  noteSolved(solved, resultOf(seed, 5));
  noteSolved(solved, resultOf(seed, 2), "silver");
  noteSolved(solved, resultOf(seed, 3));
  expect([...solved]).toEqual([[seed, { at: 5, medal: "silver" }]]);
});

test("the next puzzle follows the one solved last, and those skipped come at the end", () => {
  expect(nextPuzzle(having())).toBe(PUZZLES[0]);
  expect(nextPuzzle(having(0, 1, 2, 3, 4))).toMatchObject({ chapter: { name: "ahead" }, n: 1 });
  expect(nextPuzzle(having(0, 51, 50))).toBe(PUZZLES[52]);
  expect(nextPuzzle(having(0, 101))).toBe(PUZZLES[1]);
  expect(nextPuzzle(having(...PUZZLES.keys()))).toBeUndefined();
});

test("the puzzle after a game is never that game's own, though its result is not stored yet", () => {
  expect(nextPuzzle(having(0, 4), PUZZLES[3].seed)).toBe(PUZZLES[5]);
  expect(nextPuzzle(having(...[...PUZZLES.keys()].slice(1)), PUZZLES[0].seed)).toBeUndefined();
});
