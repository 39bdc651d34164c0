import { expect, test } from "vitest";
import { differences, range } from "../../../src/engine/index.ts";
import { duel, mean } from "./duel.ts";

const findsAt = (level) => range(0, 40).flatMap((game) => duel(`G${game}`, [level]));
const meanWait = (finds) => mean(finds.map(({ wait }) => wait));
const FINDS = findsAt(4);

test.each([
  [1, 60],
  [4, 18],
  [8, 3],
])("level %i takes about %i s over a set, and never under 1.5", (level, seconds) => {
  const finds = findsAt(level);
  expect(Math.abs(meanWait(finds) / (1000 * seconds) - 1)).toBeLessThan(0.15);
  expect(Math.min(...finds.map(({ wait }) => wait))).toBeGreaterThanOrEqual(1500);
});

test("the same seed and tables give the same game", () => {
  expect(duel("SAME", [3])).toEqual(duel("SAME", [3]));
});

test("it is slower where sets are few, or differ in more features", () => {
  const among = (test) => meanWait(FINDS.filter(test));
  const alone = (differing) => (find) =>
    find.picks.length === 1 && differing.includes(differences(find.pick).length);
  expect(among(({ picks }) => picks.length === 1)).toBeGreaterThan(
    1.5 * among(({ picks }) => picks.length > 3),
  );
  expect(among(alone([4]))).toBeGreaterThan(1.2 * among(alone([1, 2])));
});

test("of two sets it tends to take the easier, but not always", () => {
  const gaps = FINDS.filter(({ picks }) => picks.length === 2)
    .map(({ pick, picks }) => [pick, picks.find((other) => other !== pick)])
    .map(([taken, left]) => differences(left).length - differences(taken).length)
    .filter((gap) => gap !== 0);
  const easier = gaps.filter((gap) => gap > 0).length / gaps.length;
  expect(easier).toBeGreaterThan(0.6);
  expect(easier).toBeLessThan(0.9);
});
