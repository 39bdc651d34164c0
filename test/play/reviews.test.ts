import { describe, expect, test } from "vitest";
import {
  analyse,
  Game,
  kindsIn,
  range,
  SET_MODE_NAMES,
  SetCard,
  solvePar,
} from "../../src/engine/index.ts";
import { movesOf, positionsOf, worstFirst } from "../../src/play/rummy/review.ts";
import { kindsPassedOver, searchesOf } from "../../src/play/set/review.ts";
import { indexesOf, sorted } from "../engine/helpers.ts";
import { isMeld, namesOf } from "../engine/rummy/helpers.ts";
import { hoarder, record } from "../engine/rummy/solve/support.ts";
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
  searchesOf(mode, timedSave(session)).map(({ time, misses, hints }) => ({ time, misses, hints }));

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
    const finds = searchesOf(mode, stateOf(session).save).map(({ view, taken, others }) => ({
      table: indexesOf([...view.table, ...view.apart]),
      taken: indexesOf(taken),
      others: others.map(indexesOf),
    }));
    expect(finds).toEqual(played);
  });

  test("gives each search its own time, misses and hints, even the one given up", () => {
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
      { time: 2000, misses: 1, hints: 0 },
    ]);
  });

  test.each([0, 2])("ends on the table that was given up after %i finds", (finds) => {
    const session = advance(startSet("classic"), finds);
    const view = viewOf(session);
    session.play({ type: "giveUp" });
    const searches = searchesOf("classic", stateOf(session).save);
    expect(searches).toHaveLength(finds + 1);
    expect(searches.at(-1)).toMatchObject({ view: { table: view.table }, taken: undefined });
    expect(searches.at(-1).others.map(indexesOf)).toEqual(truePicks(view));
  });

  test("counts the cards swapped in each search of Twelve", () => {
    const session = startSet("twelve");
    const swap = (count) =>
      session.play({ type: "swap", cards: wrongPick(viewOf(session)).slice(0, count) });
    swap(3);
    swap(1);
    takeFirst(session);
    takeFirst(session);
    swap(2);
    session.play({ type: "giveUp" });
    expect(searchesOf("twelve", stateOf(session).save).map(({ swaps }) => swaps)).toEqual([
      4, 0, 2,
    ]);
  });

  test.each(SET_MODE_NAMES)("has sets found before on the table of %s only in Puzzle", (mode) => {
    const session = startSet(mode);
    const found = range(0, 3).map(() => takeFirst(session));
    const { foundBefore } = searchesOf(mode, stateOf(session).save)[2];
    expect(foundBefore.map(indexesOf)).toEqual(mode === "puzzle" ? found.slice(0, 2) : []);
  });

  test("passes over nothing in a finished Puzzle", () => {
    const session = startSet("puzzle");
    while (!stateOf(session).result) takeFirst(session);
    const kinds = kindsPassedOver(searchesOf("puzzle", stateOf(session).save));
    expect(kinds.filter(({ taken }) => taken > 0).length).toBeGreaterThan(1);
    expect(kinds.map(({ passed }) => passed)).toEqual([0, 0, 0, 0]);
  });

  test.each([
    ["junior", [1, 2, 3]],
    ["classic", [1, 2, 3, 4]],
  ])("lists the kinds that %s has", (mode, kinds) => {
    const searches = searchesOf(mode, stateOf(finish(startSet(mode))).save);
    expect(kindsPassedOver(searches).map(({ differing }) => differing)).toEqual(kinds);
  });

  test("counts a kind as passed over when another was taken, unless the set was found later", () => {
    const differingIn = (features) => {
      const step = [1, 4, 13, 40][features - 1];
      return [0, step, 2 * step].map(SetCard.fromIndex);
    };
    const find = (taken, others) => ({
      view: { table: differingIn(4) },
      taken: taken && differingIn(taken),
      others: others.map(differingIn),
    });
    expect(kindsPassedOver([find(1, [4, 4, 2]), find(2, [4, 3]), find(undefined, [3])])).toEqual([
      { differing: 1, taken: 1, passed: 0 },
      { differing: 2, taken: 1, passed: 0 },
      { differing: 3, taken: 0, passed: 1 },
      { differing: 4, taken: 0, passed: 2 },
    ]);
  });
});

describe("the review of Rummy", () => {
  function stepsIn(session) {
    const { save } = stateOf(session);
    return positionsOf(save.options, save.seed, movesOf(save.options, save));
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

  test("shows a round's kinds as one step, and leaves out hints and what was undone", () => {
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

  test("gives each run a step of its own", () => {
    const meldsIn = (seed) => {
      const { order, dice } = Game.dealOf(13, seed);
      const steps = positionsOf({ ranks: 13 }, seed, solvePar(order, dice).moves);
      return steps.filter(({ type }) => type === "meld");
    };
    expect(meldsIn("T2").map(({ isRun, shed }) => (isRun ? namesOf(shed) : shed.length))).toEqual([
      "S5 S6 S7",
      "D7 D8 D9",
      "S9 S10 S11",
      26,
    ]);
    for (const { isRun, shed } of range(0, 50).map(String).flatMap(meldsIn)) {
      const melds = isRun ? [shed] : kindsIn(shed);
      expect(melds.filter(isMeld).flat(), namesOf(shed)).toHaveLength(shed.length);
    }
  });

  test("lists the worst mistakes first", () => {
    const deal = Game.dealOf(13, "T3");
    const { moves, rounds } = record(deal, hoarder);
    const moments = worstFirst(analyse(deal, moves), rounds);
    const costs = moments.slice(0, 9).map(({ cost }) => cost);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    expect(Math.min(...costs)).toBeGreaterThan(0.25);

    const mixed = [
      { round: 1, verdict: "luck" },
      { round: 2, verdict: "mistake", cost: 1.5 },
      { round: 7, verdict: "mistake", kind: "missed-out" },
      { round: 9, verdict: "mistake", kind: "missed-out" },
      { round: 10, verdict: "mistake", avoidable: 2 },
    ];
    expect(worstFirst(mixed, 10).map(({ round }) => round)).toEqual([7, 10, 2, 9, 1]);
  });

  test("has a par line that goes out at par", () => {
    for (const seed of range(0, 10).map(String)) {
      const { order, dice } = Game.dealOf(8, seed);
      const { rounds, moves } = solvePar(order, dice);
      expect(positionsOf({ ranks: 8 }, seed, moves).at(-1).view).toMatchObject({
        phase: "over",
        round: rounds,
      });
    }
  });
});
