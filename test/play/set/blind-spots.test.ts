import { expect, it } from "vitest";
import { SetCard } from "../../../src/engine/index.ts";
import { kindRows, rivalsIn, spotsOf } from "../../../src/play/set/blind-spots.ts";

const COUNT_ALONE = 4;
const EVERYTHING = 15;

const find = (taken, others, more) => ({ taken, others, time: 4000, hints: 0, ...more });

it("compares what was taken with what was there, in finds made unaided", () => {
  const [one, all] = [
    [0, 27, 54],
    [0, 40, 80],
  ].map((set) => set.map(SetCard.fromIndex));
  const finds = [
    find(one, [all, all, all]),
    find(all, []),
    find(one, [all], { hints: 1 }),
    find(undefined, [one]),
  ];
  expect(rivalsIn([...finds, find(all, [one])])).toBe("4fff f4");
  expect(kindRows(finds)).toEqual([
    [COUNT_ALONE, 1, 1, 0.25, 0.188, 4000],
    [EVERYTHING, 2, 1, 1.75, 0.188, 4000],
  ]);
});

it("marks each kind that is part of a blind spot", () => {
  const rows = [1, 2, 3].map((kind) => [kind, 4, 1, 2, 1, 3000]);
  expect(spotsOf(rows, [{ kinds: [1, 3] }]).map(({ isBlind }) => isBlind)).toEqual([
    true,
    false,
    true,
  ]);
});
