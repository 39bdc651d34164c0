import { expect, test } from "vitest";
import { Classic, Contest, Ultra, winnersOf } from "../../../src/engine/index.ts";

const together = (waits = [0, 0, 0], mode = Classic) => new Contest(mode, waits, true);
const pointsOf = (contest) => contest.getSeats().map(({ points }) => points);

function score(contest, seat, at) {
  expect([contest.claim(seat, at), contest.pick(seat, at, true)]).toEqual([undefined, undefined]);
}

test("the first claim has the table, and nobody else can claim or pick", () => {
  const contest = together();
  expect(contest.pick(0, 0, true)).toBe("not-claimed");
  expect([contest.claim(1, 100), contest.claim(0, 100)]).toEqual([undefined, "claimed"]);
  expect(contest.pick(0, 200, true)).toBe("not-claimed");
  expect(contest.pick(1, 200, true)).toBeUndefined();
  expect([pointsOf(contest), contest.getClaim()]).toEqual([[0, 1, 0], undefined]);
});

test.each([
  [Classic, 5000],
  [Ultra, 7000],
])("a claim in $name lasts its time, and running out is a wrong pick", (mode, time) => {
  const contest = together([0, 0], mode);
  score(contest, 0, 0);
  contest.claim(0, 1000);
  expect(contest.timeOut(0, 999 + time)).toBe("not-timed-out");
  expect(contest.refusalFor(0, 999 + time)).toBeUndefined();
  expect(contest.pick(0, 1000 + time, true)).toBe("not-claimed");
  expect(contest.timeOut(1, 1000 + time)).toBe("not-timed-out");
  expect(contest.timeOut(0, 1000 + time)).toBeUndefined();
  expect([pointsOf(contest), contest.claim(0, 1001 + time)]).toEqual([[0, 0], "locked-out"]);
});

test("a wrong pick costs a point, never below zero, and locks only that player out for 3 s", () => {
  const contest = new Contest(Classic, [0, 0], false);
  contest.pick(0, 10, true);
  contest.pick(0, 20, false);
  expect([contest.refusalFor(0, 3019), contest.refusalFor(1, 21)]).toEqual([
    "locked-out",
    undefined,
  ]);
  expect(contest.pick(0, 3020, false)).toBeUndefined();
  expect(pointsOf(contest)).toEqual([0, 0]);
});

test("a wait runs from each new table, and a wrong pick deals none", () => {
  const contest = together([10, 0]);
  expect(contest.claim(0, 9999)).toBe("waiting");
  score(contest, 1, 9999);
  contest.claim(1, 15_000);
  contest.pick(1, 15_000, false);
  expect([contest.claim(0, 19_998), contest.claim(0, 19_999)]).toEqual(["waiting", undefined]);
});

test("most points win, and a tie is shared", () => {
  expect([winnersOf([3, 7, 5]), winnersOf([4, 1, 4])]).toEqual([[1], [0, 2]]);
});

test("eight can sit at a table where nobody claims, and four where they do", () => {
  const waits = (count) => Array(count).fill(0);
  const contest = new Contest(Classic, waits(8), false);
  contest.pick(7, 10, true);
  expect(pointsOf(contest)).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
  expect(() => new Contest(Classic, waits(9), false)).toThrow("the number of players");
  expect(() => together(waits(5))).toThrow("the number of players");
});
