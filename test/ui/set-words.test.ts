import { describe, expect, test } from "vitest";
import { range, SetCard } from "../../src/engine/index.ts";
import { setReview } from "../../src/ui/words/set-review.ts";
import { setStatus } from "../../src/ui/words/set-status.ts";
import { advance, viewOf } from "../play/support/games.ts";
import { startSet, takeFirst, takeHints, tap, truePicks, wrongPick } from "../play/support/set.ts";

const cardsOf = (indexes) => indexes.map(SetCard.fromIndex);
const statusOf = (session) => setStatus(viewOf(session));

/** What a hint says about a pick at one of its steps, among the given cards. */
function hintOn(mode, pick, step, { table = range(0, 81), apart = [] } = {}) {
  const [view] = takeHints(startSet(mode), 1);
  const hint = { step, picks: 1, pick: cardsOf(pick) };
  return setStatus({ ...view, table: cardsOf(table), apart: cardsOf(apart), hint });
}

describe("a hint", () => {
  test.each([
    ["classic", [0, 1, 2], 1, "There is 1 set to find here."],
    ["classic", [0, 4, 8], 2, "In one set, all are diamonds and all have one symbol."],
    ["classic", [0, 39, 78], 2, "In one set, all are solid."],
    ["classic", [0, 40, 80], 2, "In one set, the cards differ in every way that they can."],
    ["classic", [0, 40, 80], 4, "Card 2 of 3: 2 green striped ovals."],
    ["ultra", [1, 2, 40, 80], 2, "Look for two pairs that both need 1 red solid diamond."],
    ["ultra", [1, 2, 40, 80], 6, "Card 4 of 4: 3 purple open squiggles."],
  ])("in %s about %j says at step %i: %s", (mode, pick, step, text) => {
    expect(hintOn(mode, pick, step)).toBe(text);
  });

  test("leaves out what every card in play has in common", () => {
    const table = range(0, 27).map((i) => 3 * i);
    expect(hintOn("junior", [0, 36, 72], 2, { table })).toBe("In one set, all are red.");
  });

  test("counts Chain's last set as in play, since it may be what the hint narrows down", () => {
    const cards = { table: [39, 78], apart: [0, 1, 2] };
    expect(hintOn("chain", [39, 78, 0], 2, cards)).toBe("In one set, all are solid.");
  });

  test("is shown over the reason for a wrong triple that stays selected", () => {
    const session = startSet("twelve");
    tap(session, wrongPick(viewOf(session)));
    expect(statusOf(session)).toMatch(/^Not a set: two /);
    takeHints(session, 1);
    expect(statusOf(session)).toMatch(/^There .* to find here/);
  });
});

test("Twelve says to swap just when there is no set, whatever the player tries", () => {
  const session = startSet("twelve", "S8");
  expect(statusOf(session)).toMatch(/swap/);
  tap(session, wrongPick(viewOf(session)));
  expect(statusOf(session)).toMatch(/^Not a set: .* swap/);
  takeHints(session, 1);
  expect(statusOf(session)).toMatch(/^There is no set here/);
  while (truePicks(viewOf(session)).length === 0) advance(session);
  expect(statusOf(session)).toBe("Swapped 3 cards.");
});

test.each([
  ["puzzle", "You have found that set already."],
  ["chain", "Not a chain: use one card of the last set, not three"],
])("%s explains why the last set does not count again", (mode, text) => {
  const session = startSet(mode);
  tap(session, takeFirst(session));
  expect(statusOf(session)).toBe(text);
});

test("the review's average leaves out the search that was given up", () => {
  const finds = [{ time: 2000 }, { time: 5000 }];
  expect(setReview.overall({ finished: false, elapsed: 600_000 }, finds)).toMatch(
    /^Given up\. You took 3\.5 s a find/,
  );
});
