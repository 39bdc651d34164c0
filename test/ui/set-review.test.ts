import { expect, test } from "vitest";
import { searchesOf } from "../../src/play/set/review.ts";
import { effort, overview, whatElse } from "../../src/ui/words/set-review.ts";
import { advance, stateOf, viewOf } from "../play/support/games.ts";
import { startSet, takeFirst, takeHints, tap, truePicks, wrongPick } from "../play/support/set.ts";

const searchesIn = (session) => searchesOf(viewOf(session).modeName, stateOf(session).game);

test("the review's average leaves out the search that was given up", () => {
  const finds = [2000, 5000].map((time) => ({ time, taken: [] }));
  expect(overview([...finds, { time: 60_000 }])).toMatch(/^Given up\. You took 3\.5\ss a find/);
  expect(overview(finds)).toMatch(/^You took 3\.5\ss a find/);
  expect(overview([{ time: 60_000 }])).toBe("Given up. No set was found.");
});

test("a find names its misses and hints, and only if it had any", () => {
  const session = startSet("classic");
  tap(session, wrongPick(viewOf(session)));
  takeHints(session, 2);
  advance(session, 2);
  const [first, second] = searchesIn(session).map(effort);
  expect(first).toMatch(/^Found in [\d.]+\ss · 1 miss · 2 hints$/);
  expect(second).toMatch(/^Found in [\d.]+\ss$/);
});

test("Twelve speaks of swaps, not misses", () => {
  const session = startSet("twelve", "S8");
  advance(session, 2);
  expect(effort(searchesIn(session)[0])).toMatch(/^Found in [\d.]+\ss · 3 cards swapped$/);
});

test("no set of a Puzzle is called the only one there", () => {
  const session = startSet("puzzle");
  while (!stateOf(session).result) takeFirst(session);
  expect(searchesIn(session).map(whatElse)).toEqual([
    "5 others",
    ...[4, 3, 2, 1].map((n) => `${n} still to find`),
    "It was the last one to find.",
  ]);
});

test("a game given up ends with what there was to find", () => {
  const session = advance(startSet("classic"));
  const sets = truePicks(viewOf(session)).length;
  session.play({ type: "giveUp" });
  const last = searchesIn(session).at(-1);
  expect(effort(last)).toMatch(/^Given up after /);
  expect(whatElse(last)).toBe(`${sets} not found`);
});
