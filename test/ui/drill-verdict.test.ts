import { expect, it } from "vitest";
import { verdictOn } from "../../src/ui/train/verdict.ts";

it.each([
  [9, undefined, false, "Your first round: now beat it"],
  [9, 7, true, "2 more than before"],
  [1, 0, true, "1 more than before"],
  [7, 7, false, "Level with your best"],
  [4, 7, false, "3 off your best, 7"],
])("judges %s correct against a best of %s", (correct, best, isRecord, line) => {
  expect(verdictOn(correct, best)).toEqual({ isRecord, line });
});
