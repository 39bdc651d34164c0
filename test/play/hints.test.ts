import { describe, expect, test } from "vitest";
import { SetCard } from "../../src/engine/index.ts";
import { standingOf } from "../../src/play/results.ts";
import { Session } from "../../src/play/session.ts";
import { hasMoreHints } from "../../src/play/set-hints.ts";
import { indexesOf } from "../engine/helpers.ts";
import { advance, finish, handOf, logOf, rummyWhere, stateOf, viewOf } from "./support/games.ts";
import { startSet, takeFirst, takeHints, tap, truePicks, wrongPick } from "./support/set.ts";

const HINT = { type: "hint", cards: [] };
const reopen = (session) => new Session(structuredClone(stateOf(session).save));

describe("in Set", () => {
  test("hints keep to their pick through another selection, a miss and a reload", () => {
    const session = startSet("puzzle");
    const picks = truePicks(viewOf(session));
    const [a, b, c] = picks.at(-1);
    tap(session, [a, b]);
    takeHints(session, 2);
    expect(stateOf(session).save.selection).toEqual([a, b]);
    session.select([]);
    tap(session, wrongPick(viewOf(session)));
    tap(session, picks[0].slice(0, 2));

    const [{ hint }] = takeHints(reopen(session), 1);
    expect(hint).toEqual({ step: 3, picks: 6, pick: [c, a, b].map(SetCard.fromIndex) });
  });

  test("hints stop after the last card, and start afresh after a find", () => {
    const session = startSet("puzzle");
    takeHints(session, 9);
    expect(logOf(session)).toHaveLength(5);
    takeFirst(session);
    expect(viewOf(session).hint).toBeUndefined();
    expect(takeHints(session, 1)[0].hint).toEqual({ step: 1, picks: 5, pick: [] });
  });

  test("Twelve with no set has one hint, until the cards are swapped", () => {
    const session = startSet("twelve", "S8");
    const [view] = takeHints(session, 1);
    expect([view.hint.picks, hasMoreHints(view)]).toEqual([0, false]);
    advance(session);
    expect(hasMoreHints(viewOf(session))).toBe(true);
  });

  test.each([0, 1])("a game with %i hints sets a record only if that is none", (hints) => {
    const session = startSet("junior");
    takeHints(session, hints);
    const { result } = stateOf(finish(session));
    expect(result.assisted).toBe(hints > 0);
    expect(standingOf(result, []).isRecord).toBe(hints === 0);
  });
});

describe("in Rummy", () => {
  const canLay = (view) => view.canLayKinds && !view.canGoOut;

  test.each([
    ["before", [HINT, { type: "kinds" }]],
    ["after", [{ type: "kinds" }, HINT]],
  ])("undo takes back a meld, but not the hint %s it", (_, moves) => {
    const session = rummyWhere(canLay);
    const hand = handOf(session);
    for (const move of moves) expect(session.play(move)).toBeUndefined();
    session.undo();
    expect(indexesOf(viewOf(session).hand)).toEqual(hand);
    expect(stateOf(session).canUndo).toBe(false);
    expect(stateOf(finish(reopen(session))).result.assisted).toBe(true);
  });

  test("a hint alone can't be undone", () => {
    const session = rummyWhere(canLay);
    session.play(HINT);
    session.undo();
    expect(logOf(session).at(-1).type).toBe("hint");
  });
});
