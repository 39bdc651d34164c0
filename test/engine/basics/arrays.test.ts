import { expect, test } from "vitest";
import { countPositive, getLongestRun, hasLengthTwoRun, range } from "../../../src/engine/index.ts";

test.each([
  [[], 0],
  [[0, -0, -1], 0],
  [[3, 0, -2, 0.5, 3], 3],
])("countPositive(%j) is %i", (numbers, count) => {
  expect(countPositive(numbers)).toBe(count);
});

test.each([
  [[], false],
  [[1], false],
  [[1, 2, 1], false],
  [[1, 1, 2], true],
  [[1, 2, 2], true],
])("hasLengthTwoRun(%j) is %s", (numbers, answer) => {
  expect(hasLengthTwoRun(numbers)).toBe(answer);
});

test("hasLengthTwoRun stops at the first pair", () => {
  const numbers = Object.defineProperty([1, 2, 2, 3], 3, {
    get: () => expect.unreachable("read past the pair"),
  });
  expect(hasLengthTwoRun(numbers)).toBe(true);
});

test.each([
  [[], 0],
  [[7], 1],
  [[1, 2, 1, 2], 1],
  [[1, 1, 1, 2, 1, 1], 3],
  [[1, 1, 2, 2, 2], 3],
  [["a", "b", "b", "B", "b"], 2],
])("getLongestRun(%j) is %i", (values, length) => {
  expect(getLongestRun(values)).toBe(length);
});

test("range includes its start and not its end", () => {
  expect(range(2, 5)).toEqual([2, 3, 4]);
  expect(range(2, 2)).toEqual([]);
  expect(range(2, -1)).toEqual([]);
});
