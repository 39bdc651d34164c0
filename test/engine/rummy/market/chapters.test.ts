import { expect, test } from "vitest";
import { FORESIGHT_CHAPTERS, FORESIGHT_LADDER, foresightOf } from "../../../../src/engine/index.ts";
import { cardsInView, faultOf } from "./ideas.ts";

const SLOW = { timeout: 60_000 };
const TEACHING = FORESIGHT_CHAPTERS.slice(0, -3);

test.each(TEACHING)("each puzzle of $name needs that idea and no later one", SLOW, (chapter) => {
  for (const seed of chapter.seeds) expect(faultOf(seed, chapter.name), seed).toBeUndefined();
});

test("a puzzle of one idea is at fault in every other chapter", SLOW, () => {
  const [pairs, ahead, runs, one, borrow] = TEACHING.map(({ seeds }) => seeds[0]);
  expect(faultOf(pairs, "ahead")).toBe("it can be solved without the idea");
  expect(faultOf(ahead, "runs")).toBe("it can be solved without the idea");
  expect(faultOf(runs, "borrow")).toBe("it can be solved without the idea");
  expect(faultOf(borrow, "together")).toBe("it can be solved without the idea");
  expect(faultOf(ahead, "pairs")).toBe("it takes a later idea");
  expect(faultOf(runs, "pairs")).toBe("it takes a later idea");
  expect(faultOf(borrow, "runs")).toBe("it takes a later idea");
  expect(faultOf(one, "runs")).toBe("it rolls a 1");
});

test("the last three chapters are the thirds of the ladder of 60", () => {
  expect(FORESIGHT_CHAPTERS.slice(-3).map(({ seeds }) => seeds.toSorted())).toEqual(
    [0, 20, 40].map((first) => FORESIGHT_LADDER.slice(first, first + 20).sort()),
  );
});

test("no puzzle comes twice, and each shows all its rounds", SLOW, () => {
  const seeds = FORESIGHT_CHAPTERS.flatMap((chapter) => chapter.seeds);
  expect(new Set(seeds).size).toBe(102);
  for (const { par, rounds } of seeds.map(foresightOf)) expect(rounds).toHaveLength(par);
});

test("the first puzzle has 13 cards in view, and each chapter's puzzles grow", SLOW, () => {
  const sizes = FORESIGHT_CHAPTERS.map(({ seeds }) => seeds.map((s) => cardsInView(s).length));
  expect(sizes[0]).toEqual([13, 14, 14, 15, 15]);
  for (const each of sizes) expect(each).toEqual(each.toSorted((a, b) => a - b));
});
