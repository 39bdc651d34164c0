import { describe, expect, test } from "vitest";
import { range, SetCard } from "../../src/engine/index.ts";
import { selectionFault } from "../../src/play/set/hints.ts";
import { faultReason } from "../../src/ui/words/set-features.ts";
import { setStatus } from "../../src/ui/words/set-status.ts";
import { advance, selectionOf, viewOf } from "../play/support/games.ts";
import {
  inPlay,
  startSet,
  takeFirst,
  takeHints,
  tap,
  truePicks,
  wrongPick,
} from "../play/support/set.ts";

const cardsOf = (indexes) => indexes.map(SetCard.fromIndex);

/** What is said of the last pick, and the note under it. */
function statusOf(session) {
  const fault = selectionFault(session).value;
  const { pick, note } = setStatus(
    viewOf(session),
    fault && { cards: selectionOf(session), fault },
  );
  return [pick?.fault ? faultReason(pick.fault) : pick?.praise, note];
}

/** What a hint says about a pick at one of its steps, among the given cards. */
function hintOn(mode, pick, step, { table = range(0, 81), apart = [] } = {}) {
  const [view] = takeHints(startSet(mode), 1);
  const hint = { step, picks: 1, pick: cardsOf(pick) };
  return setStatus({ ...view, table: cardsOf(table), apart: cardsOf(apart), hint }).note;
}

const A_REASON = expect.stringMatching(/^(Colour|Shape|Count|Fill): two \w+, one \w+$/);
const A_COUNT = expect.stringMatching(/^There .* to find here/);

describe("a hint", () => {
  test.each([
    ["classic", [0, 1, 2], 1, "There is 1 set to find here."],
    ["classic", [0, 4, 8], 2, "One set is all diamonds and singles."],
    ["classic", [0, 39, 78], 2, "One set is all solid."],
    ["classic", [0, 40, 80], 2, "In one set, every feature differs."],
    ["classic", [0, 40, 80], 4, "Card 2 of 3: 2 green striped ovals."],
    ["ultra", [1, 2, 40, 80], 2, "Look for two pairs that both need 1 red solid diamond."],
    ["ultra", [1, 2, 40, 80], 6, "Card 4 of 4: 3 purple open squiggles."],
  ])("in %s about %j says at step %i: %s", (mode, pick, step, text) => {
    expect(hintOn(mode, pick, step)).toBe(text);
  });

  test("leaves out what every card in play has in common", () => {
    const table = range(0, 27).map((i) => 3 * i);
    expect(hintOn("junior", [0, 36, 72], 2, { table })).toBe("One set is all red.");
  });

  test("counts Chain's last set as in play, since it may be what the hint narrows down", () => {
    const cards = { table: [39, 78], apart: [0, 1, 2] };
    expect(hintOn("chain", [39, 78, 0], 2, cards)).toBe("One set is all solid.");
  });

  test("is shown over the reason for a wrong triple that stays selected", () => {
    const session = startSet("twelve");
    tap(session, wrongPick(viewOf(session)));
    expect(statusOf(session)).toEqual([A_REASON, undefined]);
    takeHints(session, 1);
    expect(statusOf(session)).toEqual([undefined, A_COUNT]);
  });

  test("outlasts a miss, and ends with its table", () => {
    const session = startSet("classic");
    takeHints(session, 1);
    tap(session, wrongPick(viewOf(session)));
    expect(statusOf(session)).toEqual([A_REASON, A_COUNT]);
    takeFirst(session);
    expect(statusOf(session)).toEqual(["Set!", undefined]);
  });
});

test("Twelve says to swap just when there is no set, whatever the player tries", () => {
  const session = startSet("twelve", "S8");
  const stuck = expect.stringMatching(/^There is no set here.*swap/);
  expect(statusOf(session)).toEqual([undefined, stuck]);
  tap(session, wrongPick(viewOf(session)));
  expect(statusOf(session)).toEqual([A_REASON, stuck]);
  takeHints(session, 1);
  expect(statusOf(session)).toEqual([A_REASON, stuck]);
  while (truePicks(viewOf(session)).length === 0) advance(session);
  expect(statusOf(session)).toEqual([undefined, "Swapped 3 cards."]);
});

test.each([
  ["puzzle", "You have found that set already"],
  ["chain", "Use one card of the last set, not three"],
])("%s explains why the last set does not count again", (mode, text) => {
  const session = startSet(mode);
  tap(session, takeFirst(session));
  expect(statusOf(session)[0]).toBe(text);
});

test("on the last three cards of JUNIOR-T3, the second hint says what they share", () => {
  const session = startSet("junior", "T3");
  while (inPlay(viewOf(session)).length > 3) takeFirst(session);
  takeHints(session, 2);
  expect(statusOf(session)[1]).toBe("One set is all squiggles.");
});
