import { describe, expect, test } from "vitest";
import { Game, range, SET_MODE_NAMES, SetCard, solvePar } from "../../src/engine/index.ts";
import { movesOf, stepsOf } from "../../src/play/rummy-review.ts";
import { findsOf, kindsPassedOver } from "../../src/play/set-review.ts";
import { indexesOf, sorted } from "../engine/helpers.ts";
import {
  advance,
  finish,
  handOf,
  rummy,
  rummyWhere,
  start,
  stateOf,
  viewOf,
} from "./support/games.ts";
import { startSet, takeFirst, takeHints, tap, truePicks, wrongPick } from "./support/set.ts";

/** The session's save, as if each move had taken a second. */
function timedSave(session) {
  const { save } = stateOf(session);
  return { ...save, log: save.log.map((event, i) => ({ ...event, at: 1000 * (i + 1) })) };
}

const effortsOf = (mode, session) =>
  findsOf(mode, timedSave(session)).map(({ time, misses, hints }) => ({ time, misses, hints }));

describe("the review of Set", () => {
  test.each(SET_MODE_NAMES)("has each table of %s, the pick taken and the others", (mode) => {
    const session = startSet(mode);
    const played = [];
    while (!stateOf(session).result) {
      const view = viewOf(session);
      const others = truePicks(view);
      const taken = others.pop();
      if (taken) {
        played.push({ table: indexesOf([...view.table, ...view.apart]), taken, others });
        tap(session, taken.toReversed());
      } else advance(session);
    }
    const finds = findsOf(mode, stateOf(session).save).map(({ view, taken, others }) => ({
      table: indexesOf([...view.table, ...view.apart]),
      taken: indexesOf(taken),
      others: others.map(indexesOf),
    }));
    expect(finds).toEqual(played);
  });

  test("gives each find its own time, misses and hints, and none to the search given up", () => {
    const session = startSet("puzzle");
    const miss = () => tap(session, wrongPick(viewOf(session)));
    miss();
    takeHints(session, 2);
    const first = takeFirst(session);
    tap(session, first);
    takeFirst(session);
    miss();
    miss();
    takeFirst(session);
    miss();
    session.play({ type: "giveUp" });
    expect(effortsOf("puzzle", session)).toEqual([
      { time: 4000, misses: 1, hints: 2 },
      { time: 2000, misses: 0, hints: 0 },
      { time: 3000, misses: 2, hints: 0 },
    ]);
  });

  test("counts a kind as passed over once for each find that took another kind", () => {
    const differingIn = (features) => {
      const step = [1, 4, 13, 40][features - 1];
      return [0, step, 2 * step].map(SetCard.fromIndex);
    };
    const find = (taken, others) => ({
      taken: differingIn(taken),
      others: others.map(differingIn),
    });
    expect(kindsPassedOver([find(1, [4, 4, 1]), find(2, [4, 1]), find(2, [])])).toEqual([
      { differing: 1, taken: 1, passed: 1 },
      { differing: 2, taken: 2, passed: 0 },
      { differing: 3, taken: 0, passed: 0 },
      { differing: 4, taken: 0, passed: 2 },
    ]);
  });
});

describe("the review of Rummy", () => {
  function stepsIn(session) {
    const { save } = stateOf(session);
    return stepsOf(save.options.ranks, save.seed, movesOf(save.options.ranks, save));
  }

  test.each([3, 5, 13])("follows games of %i ranks from the deal to the empty hand", (ranks) => {
    for (const seed of range(0, 10).map(String)) {
      const session = finish(start(rummy(ranks), seed));
      const [deal, ...steps] = stepsIn(session);
      let hand = indexesOf(deal.view.hand);
      expect(hand).toHaveLength(7);
      for (const { type, view, shed } of steps) {
        const drawn = type === "roll" ? indexesOf(view.drawn) : [];
        hand = [...hand, ...drawn].filter((card) => !indexesOf(shed).includes(card));
        expect(sorted(indexesOf(view.hand))).toEqual(sorted(hand));
      }
      expect(hand).toEqual([]);
      const rolls = steps.filter(({ type }) => type === "roll");
      expect(rolls).toHaveLength(stateOf(session).result.tally.rounds);
    }
  });

  test("shows a round's melds as one step, and leaves out hints and what was undone", () => {
    const session = rummyWhere((view) => view.canGoOut);
    const [hand, { round }] = [handOf(session), viewOf(session)];
    const pair = hand.filter((card) => card >> 2 === hand[0] >> 2);
    expect(session.play({ type: "meld", cards: pair })).toBeUndefined();
    session.play({ type: "hint", cards: [] });
    session.undo();
    const steps = stepsIn(finish(session));
    expect(steps.map(({ type }) => type)).toEqual(["deal", ...Array(round).fill("roll"), "meld"]);
    expect(sorted(indexesOf(steps.at(-1).shed))).toEqual(sorted(hand));
  });

  test("has a par line that goes out at par", () => {
    for (const seed of range(0, 10).map(String)) {
      const { order, dice } = Game.dealOf(8, seed);
      const { rounds, moves } = solvePar(order, dice);
      expect(stepsOf(8, seed, moves).at(-1).view).toMatchObject({ phase: "over", round: rounds });
    }
  });
});
