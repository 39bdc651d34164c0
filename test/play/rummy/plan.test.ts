import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import {
  Card,
  FORESIGHT_LADDER,
  Game,
  range,
  seededRandom,
  shuffle,
  solveFrom,
} from "../../../src/engine/index.ts";
import { MAX_PLAN_LENGTH } from "../../../src/play/game/events.ts";
import { PUZZLES } from "../../../src/play/learn/chapters.ts";
import { makeRace, readRace } from "../../../src/play/links/race.ts";
import { dealOf } from "../../../src/play/rummy/deal.ts";
import { playTowardPar } from "../../../src/play/rummy/foresight.ts";
import { rummyOptions } from "../../../src/play/rummy/options.ts";
import {
  afterStep,
  aloneWith,
  discardsIn,
  indexesOf,
  isComplete,
  planOf,
  spreadOf,
  stepForTap,
  stretchBetween,
  stretchesIn,
  toLeave,
  toLeaveInAll,
  withStep,
} from "../../../src/play/rummy/plan.ts";
import { nextStep } from "../../../src/play/rummy/plan-hint.ts";
import {
  hasMissedWith,
  playPlan,
  stepsOf,
  stepsToReach,
} from "../../../src/play/rummy/plan-try.ts";
import { movesOf } from "../../../src/play/rummy/review.ts";
import { momentsOf, roundsToShow } from "../../../src/play/rummy/study.ts";
import { mergeCopy } from "../../../src/play/storage/copies.ts";
import { encode } from "../../../src/play/storage/formats.ts";
import { App } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import { logOf, readGame, start, stateOf, viewOf } from "../support/games.ts";

const FORESIGHT = rummyOptions("foresight");
const spreadFor = (seed) => spreadOf(seed, roundsToShow(seed));
/** The ladder, and deals that a code could name. */
const DEALS = [...PUZZLES.map(({ seed }) => seed), ...range(0, 100).map((n) => `PLAN${n}`)]
  .map((seed) => ({ seed, spread: spreadFor(seed) }))
  .filter(({ spread }) => spread);

const pickWith = (random) => (items) => items[random(items.length)];

function shuffled(cards, random) {
  const copy = [...cards];
  shuffle(copy, random);
  return copy;
}

/** Takes the step if it may be taken. */
function tryStep(spread, plan, step) {
  const next = afterStep(spread, plan, step);
  return typeof next === "string" ? plan : next;
}

/** Taps and drags anywhere. */
function scribbled(spread, random, strokes, plan = new Map()) {
  const anyCard = () => pickWith(random)([...spread.arrivals.keys()]);
  for (const card of range(0, strokes).map(anyCard)) {
    const step = pickWith(random)([
      stepForTap(spread, plan, card),
      stepForTap(spread, plan, card),
      { type: "discard", cards: [card] },
      { type: "run", cards: stretchBetween(card, Math.min(51, card + 8)) },
    ]);
    plan = tryStep(spread, plan, step);
  }
  return plan;
}

function followingHints(spread, plan) {
  const steps = [];
  for (let step = nextStep(spread, plan); step; step = nextStep(spread, plan)) {
    plan = afterStep(spread, plan, step);
    expect(steps.push(step.type)).toBeLessThan(60);
  }
  return { plan, steps };
}

/** Leaves cards at random until every round has its two. */
function filled(spread, random, plan) {
  while (toLeaveInAll(spread, plan) > 0) {
    const cards = [pickWith(random)([...spread.arrivals.keys()])];
    plan = tryStep(spread, plan, { type: "leave", cards });
  }
  return plan;
}

function played(seed, spread, plan) {
  const session = start(FORESIGHT, seed);
  playPlan(session, spread, plan);
  return session;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("against the engine", () => {
  it("has a board for every puzzle of the ladder, and none where cards come round", () => {
    expect(DEALS.length).toBeGreaterThan(PUZZLES.length + 80);
    expect(DEALS.slice(0, PUZZLES.length).map(({ seed }) => seed)).toEqual(
      PUZZLES.map(({ seed }) => seed),
    );
    expect(spreadOf("ANY", [{ die: 2, offer: [], undecided: 4 }])).toBeUndefined();
  });

  it("goes out in par with a plan that it calls complete, and with no other", () => {
    const random = seededRandom("complete");
    const outcomes = { true: 0, false: 0 };
    for (const { seed, spread } of DEALS) {
      const solved = followingHints(spread, scribbled(spread, random, 8)).plan;
      const spoiled = [1, 2, 9].map((n) =>
        filled(spread, random, scribbled(spread, random, n, solved)),
      );
      for (const plan of [solved, ...spoiled]) {
        const { result, view } = stateOf(played(seed, spread, plan));
        expect([!!result, view.round], seed).toEqual([
          isComplete(spread, plan),
          spread.rounds.length,
        ]);
        expect(indexesOf(view.hand).sort(), seed).toEqual(aloneWith(spread, plan).sort());
        outcomes[!!result]++;
      }
    }
    expect(Math.min(outcomes.true, outcomes.false)).toBeGreaterThan(DEALS.length);
  });

  it("expresses any line that makes par, with its early melds and needless discards", () => {
    const random = seededRandom("lines");
    for (const { seed, spread } of DEALS) {
      const game = new Game(13, seed, { market: true });
      const line = [];
      const wayOut = (moves) => solveFrom(dealOf(FORESIGHT, seed), moves, spread.rounds.length);
      while (!game.isOver()) {
        const { phase, hand, offer, toTake } = game.view();
        const card = pickWith(random)(hand);
        const kind = hand.filter(({ rank }) => rank === card.rank);
        const whim = {
          take: { type: "take", cards: shuffled(offer, random).slice(0, toTake) },
          discard: { type: "discard", card },
          meld: kind.length > 1 && { type: "meld", cards: kind },
        }[phase];
        line.push(whim && wayOut([...line, whim]) ? whim : wayOut(line)[0]);
        game.apply(line.at(-1));
      }
      expect(isComplete(spread, planOf(spread, stepsToReach(game.view()))), seed).toBe(true);
    }
  });

  it("hints that crosses can make par exactly when the solver can", () => {
    const random = seededRandom("hints");
    const verdicts = new Set();
    for (const { seed, spread } of DEALS.filter(({ spread }) => spread.rounds[0].die > 1)) {
      const [{ offer }] = spread.rounds;
      const [a, b, ...taken] = shuffled(offer, random);
      const plan = planOf(spread, [{ type: "leave", cards: indexesOf([a, b]) }]);
      const moves = [{ type: "roll" }, { type: "take", cards: taken }];
      const canMakePar = !!solveFrom(dealOf(FORESIGHT, seed), moves, spread.rounds.length);
      expect(nextStep(spread, plan)?.type !== "clear", seed).toBe(canMakePar);
      verdicts.add(canMakePar);
    }
    expect(verdicts.size).toBe(2);
  });

  it("never hints at a mark that a later hint takes off, and finds nothing wrong with part of a solution", () => {
    const random = seededRandom("steady");
    for (const { seed, spread } of DEALS) {
      const { plan, steps } = followingHints(spread, scribbled(spread, random, 12));
      expect(steps.join(), seed).toMatch(/^(clear,?)*((leave|run|discard),?)*$/);
      const cards = [...plan.keys()].filter(() => random(5) < 2);
      const part = afterStep(spread, plan, { type: "clear", cards });
      expect(followingHints(spread, part).steps, seed).not.toContain("clear");
    }
  });
});

describe("marks", () => {
  const at = (text) =>
    text.split(" ").map((name) => new Card("dchs".indexOf(name.at(-1)), +name.slice(0, -1)));
  const cards = (text) => indexesOf(at(text));
  const lots = ["1d 2d 3d 4d 5d 6d 7d", "1c 2c 3c 4c", "", "1h 2h 3h 4h", ""];
  const spread = {
    rounds: lots.slice(1).map((lot) => ({ die: lot ? 2 : 1, offer: lot ? at(lot) : [] })),
    arrivals: new Map(lots.flatMap((lot, i) => (lot ? cards(lot) : []).map((card) => [card, i]))),
  };
  const tapped = (text, start = new Map()) =>
    cards(text).reduce(
      (plan, card) => afterStep(spread, plan, stepForTap(spread, plan, card)),
      start,
    );
  const run = (text, plan = new Map()) =>
    afterStep(spread, plan, { type: "run", cards: cards(text) });

  it("leave two cards of a round, and put any more on a 1 that comes after them", () => {
    const plan = tapped("1h 2h 3h 1d");
    expect([...plan.values()]).toEqual(["leave", "leave", "discard", "discard"]);
    expect([...discardsIn(spread, plan)]).toEqual([
      [4, ...cards("3h")],
      [2, ...cards("1d")],
    ]);
    expect(tapped("1h 2h 3h 4h")).toBe("no-one");
    expect(tapped("1d 2d 3d")).toBe("no-one");
  });

  it("come off at a second tap", () => {
    expect(toLeave(spread, tapped("1c 2c 1c"), 1)).toBe(1);
  });

  it("make a run only of three cards in a row, and bring back those crossed out", () => {
    expect([run("1d 2d"), run("3c 4c 5c")]).toEqual(["run-too-short", "run-has-gap"]);
    expect(toLeave(spread, run("1c 2c 3c", tapped("2c 4c")), 1)).toBe(1);
    expect(stretchesIn(run("4d 5d", run("1d 2d 3d")))).toEqual([cards("1d 2d 3d 4d 5d")]);
  });

  it("keep what is still a run when a card is taken out of one", () => {
    expect(stretchesIn(tapped("3d", run("1d 2d 3d 4d 5d 6d")))).toEqual([cards("4d 5d 6d")]);
  });

  it("never count a run that the player has not marked", () => {
    expect(aloneWith(spread, new Map())).toEqual(cards("5d 6d 7d"));
    expect(aloneWith(spread, run("5d 6d 7d"))).toEqual([]);
  });

  it("pass over stored steps that make no sense", () => {
    const steps = [
      { type: "leave", cards: cards("1d") },
      { type: "leave", cards: cards("1c 2c 3c") },
      { type: "run", cards: [9999] },
      { type: "leave", cards: cards("4c") },
    ];
    expect([...planOf(spread, steps).keys()]).toEqual(cards("4c"));
  });

  it("are summed up, whole, before there are too many steps to store", () => {
    let steps = [{ type: "run", cards: cards("5d 6d 7d") }];
    for (const card of [...cards("1d 1h"), ...new Array(MAX_PLAN_LENGTH).fill(cards("1c")[0])])
      steps = withStep(spread, steps, stepForTap(spread, planOf(spread, steps), card));
    expect(steps.length).toBeLessThan(10);
    expect(planOf(spread, steps)).toEqual(tapped("1d 1h", run("5d 6d 7d")));
  });
});

describe("a game on the board", () => {
  const [seed] = FORESIGHT_LADDER;
  const spread = spreadFor(seed);
  const right = followingHints(spread, new Map()).plan;
  const wrong = filled(spread, seededRandom("wrong"), new Map());
  const stepsFor = (plan) => [...plan].map(([card, type]) => ({ type, cards: [card] }));

  it("keeps a plan that missed, reviews its try, and counts it in a race", () => {
    const session = start(FORESIGHT, seed);
    session.setPlan(stepsFor(wrong));
    playPlan(session, spread, wrong);
    expect(planOf(spread, stepsOf(readGame(encode(session.toSave()))))).toEqual(wrong);
    expect([wrong, right].map((plan) => hasMissedWith(session, spread, plan))).toEqual([
      true,
      false,
    ]);
    const moments = momentsOf(FORESIGHT, seed, movesOf(FORESIGHT, session.toSave()));
    expect(moments).toMatchObject([{ verdict: "mistake" }]);

    playPlan(session, spread, right);
    const { save, result } = stateOf(session);
    expect(result.tally).toEqual({ game: "rummy", rounds: spread.rounds.length, tries: 2 });
    expect(readRace(save, makeRace(save, "")).tally).toEqual(result.tally);
    expect(save.plan).toBeUndefined();
  });

  it("goes on from any point of a try that was played round by round, at no cost", () => {
    const par = spread.rounds.length;
    const log = logOf(played(seed, spread, right));
    for (const length of range(1, log.length)) {
      const session = start(FORESIGHT, seed);
      for (const { at, ...move } of log.slice(0, length)) playTowardPar(session, move, par);
      const leaving = indexesOf(viewOf(session).offer).filter(
        (card) => right.get(card) === "leave",
      );
      session.select(leaving.slice(0, 1));
      const plan = planOf(spread, stepsOf(readGame(encode(session.toSave()))));
      const chosen = [...indexesOf(viewOf(session).under), ...leaving.slice(0, 1)];
      expect(chosen.filter((card) => plan.get(card) !== "leave")).toEqual([]);
      playPlan(session, spread, followingHints(spread, plan).plan);
      expect(stateOf(session).result.tally.tries).toBe(1);
    }
  });

  it("has its plan in a second window, and is asked about before it is replaced", async () => {
    const browser = new Browser();
    const app = await new App(browser).visit(`#/rummy/foresight?deal=${seed}`);
    app.game.setPlan(stepsFor(wrong));
    await settle();
    const second = await new App(browser).visit("#/rummy/foresight");
    expect(stepsOf(second.game)).toEqual(stepsFor(wrong));
    second.game.setPlan(stepsFor(wrong).slice(0, 1));
    await settle();
    expect(stepsOf(app.game)).toEqual(stepsFor(wrong).slice(0, 1));
    await second.visit("#/rummy/foresight?deal=OTHER");
    expect(second.flow.question.value).toBeDefined();
  });

  it("takes the longer plan of two copies with the same moves", () => {
    const save = start(FORESIGHT, seed).toSave();
    const [short, long] = [1, 3].map((n) => ({ ...save, plan: stepsFor(wrong).slice(0, n) }));
    expect([mergeCopy(short, [long]).plan, mergeCopy(long, [short]).plan]).toEqual([
      long.plan,
      long.plan,
    ]);
  });

  it("keeps both of two copies whose plans have gone different ways", () => {
    const save = start(FORESIGHT, seed).toSave();
    const steps = stepsFor(wrong);
    const mine = { ...save, plan: steps.slice(0, 2) };
    const longer = { ...save, plan: steps.slice(1, 4) };
    const hinted = { ...save, plan: steps.slice(1, 2), log: [{ type: "hint", at: 1, cards: [] }] };
    for (const theirs of [longer, hinted]) {
      const kept = mergeCopy(theirs, [mine]);
      expect([kept.id === mine.id, kept.plan]).toEqual([false, theirs.plan]);
    }
  });
});
