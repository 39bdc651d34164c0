import { describe, expect, test } from "vitest";
import { SET_MODE_NAMES, SetCard } from "../../../src/engine/index.ts";
import { openSession } from "../../../src/play/games/save.ts";
import { hasMoreHints, hintedCards } from "../../../src/play/set/hints.ts";
import { standingOf } from "../../../src/play/stats/standing.ts";
import { indexesOf } from "../../engine/helpers.ts";
import {
  advance,
  finish,
  handOf,
  logOf,
  rummyWhere,
  selectionOf,
  stateOf,
  viewOf,
} from "../support/games.ts";
import {
  inPlay,
  startSet,
  takeFirst,
  takeHints,
  tap,
  truePicks,
  wrongPick,
} from "../support/set.ts";

const HINT = { type: "hint", cards: [] };
const reopen = (session) => openSession(structuredClone(stateOf(session).save));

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

  test.each(SET_MODE_NAMES)("the hinted cards of %s are no miss after a stray tap", (mode) => {
    const session = startSet(mode);
    const pick = indexesOf(takeHints(session, 2)[1].hint.pick);
    const stray = inPlay(viewOf(session)).find((card) => !pick.includes(card));
    tap(session, [pick[1], stray]);
    takeHints(session, 1);
    expect(selectionOf(session)).toEqual([pick[1]]);

    session.select([stray]);
    tap(session, indexesOf(hintedCards(takeHints(session, pick.length).at(-1).hint)));
    expect(viewOf(session)).toMatchObject({ misses: 0, last: { type: "pick", cards: pick } });
  });

  test("Twelve with no set has no hint, until the cards are swapped", () => {
    const session = startSet("twelve", "S8");
    const [view] = takeHints(session, 1);
    expect([logOf(session), hasMoreHints(view)]).toEqual([[], false]);
    while (truePicks(viewOf(session)).length === 0) advance(session);
    expect(hasMoreHints(viewOf(session))).toBe(true);
    expect(stateOf(finish(session)).result.assisted).toBe(false);
  });

  test("a stored hint on a table with no set still replays", () => {
    const { save } = stateOf(startSet("twelve", "S8"));
    const session = openSession({ ...save, log: [{ ...HINT, at: 5 }] });
    expect(viewOf(session).hint).toEqual({ step: 1, picks: 0, pick: [] });
  });

  test.each([0, 1])("a game with %i hints can be the best only if that is none", (hints) => {
    const session = startSet("junior");
    takeHints(session, hints);
    const { result } = stateOf(finish(session));
    expect(result.assisted).toBe(hints > 0);
    expect(standingOf(result, []).best === result).toBe(hints === 0);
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
