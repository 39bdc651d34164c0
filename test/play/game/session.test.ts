import { signal } from "@preact/signals-core";
import fc from "fast-check";
import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { MAX_LOG_LENGTH } from "../../../src/play/game/events.ts";
import { ReplayError } from "../../../src/play/game/log.ts";
import { openSession, replay, SaveSchema } from "../../../src/play/games/save.ts";
import { seededRuns } from "../../engine/helpers.ts";
import {
  advance,
  aMiss,
  aSet,
  CLASSIC,
  finish,
  handOf,
  logOf,
  nextMove,
  rummy,
  rummyWhere,
  selectionOf,
  start,
  stateOf,
  TWELVE,
  tableOf,
  viewOf,
} from "../support/games.ts";

beforeEach(() => vi.useFakeTimers({ now: 1_000_000 }));
afterEach(() => vi.useRealTimers());

const reload = (session, changes = {}) =>
  openSession(v.parse(SaveSchema, { ...structuredClone(stateOf(session).save), ...changes }));

describe("the log", () => {
  it("holds each move with its time, and its cards in tap order", () => {
    const session = start(CLASSIC);
    const [miss, set] = [aMiss(session), aSet(session).toReversed()];
    session.clock.start();
    vi.advanceTimersByTime(700);
    session.play({ type: "miss", cards: miss });
    vi.advanceTimersByTime(300);
    session.play({ type: "pick", cards: set });
    expect(logOf(session)).toEqual([
      { type: "miss", cards: miss, at: 700 },
      { type: "pick", cards: set, at: 1000 },
    ]);
    expect(stateOf(session).save.revision).toBe(2);
  });

  it("takes no note of a selection", () => {
    const session = start(CLASSIC);
    session.select(tableOf(session).slice(0, 2));
    expect(stateOf(session).save).toMatchObject({ log: [], revision: 0 });
    expect(session.isUnderWay()).toBe(false);
  });

  it("leaves the state alone on a tap that only selects", () => {
    const session = start(CLASSIC);
    const state = session.state.value;
    session.tap(tableOf(session)[0]);
    expect(selectionOf(session)).toHaveLength(1);
    expect(session.state.value).toBe(state);
  });

  it("keeps room to finish, however many misses there were", () => {
    const blank = start(CLASSIC);
    const miss = { type: "miss", cards: aMiss(blank), at: 0 };
    const session = reload(blank, { log: Array(MAX_LOG_LENGTH - 1000).fill(miss) });
    expect(session.play(miss)).toBe("log-full");
    expect(v.is(SaveSchema, stateOf(finish(session)).save)).toBe(true);
  });
});

describe("undo", () => {
  it("takes back a meld, as a new revision, but not the roll before it", () => {
    const session = rummyWhere((view) => view.canLayKinds && !view.canGoOut);
    const before = stateOf(session);
    session.play({ type: "kinds" });
    session.undo();
    session.undo();
    expect(viewOf(session)).toEqual(before.view);
    expect(logOf(session)).toEqual(before.save.log);
    expect(stateOf(session).save.revision).toBe(before.save.revision + 2);
  });

  it("takes back a discard, also after a reload", () => {
    const session = rummyWhere((view) => view.phase === "discard");
    const before = viewOf(session);
    session.play({ type: "discard", cards: [handOf(session)[0]] });
    const reloaded = reload(session);
    reloaded.undo();
    expect(viewOf(reloaded)).toEqual(before);
  });

  it("is not on offer in Set, or once the game is over", () => {
    expect(stateOf(advance(start(CLASSIC))).canUndo).toBe(false);
    const session = rummyWhere((view) => view.canGoOut);
    session.play({ type: "kinds" });
    expect(stateOf(session).canUndo).toBe(false);
  });
});

describe("the clock", () => {
  it("counts only while it runs, and is not reset by a second start", () => {
    const { clock } = start(CLASSIC);
    for (const action of ["stop", "start", "start", "stop", "start"]) {
      clock[action]();
      vi.advanceTimersByTime(100);
    }
    expect(clock.elapsed()).toBe(300);
  });

  it("catches up with a larger time, never a smaller", () => {
    const { clock } = start(CLASSIC);
    clock.start();
    clock.catchUp(500);
    clock.catchUp(200);
    vi.advanceTimersByTime(100);
    expect(clock.elapsed()).toBe(600);
  });

  it("ignores a change of the date", () => {
    const { clock } = start(CLASSIC);
    clock.start();
    vi.setSystemTime(9_000_000);
    expect(clock.elapsed()).toBe(0);
  });

  it("resumes from the stored time or the last move, whichever is later", () => {
    const session = start(CLASSIC);
    session.clock.catchUp(400);
    advance(session);
    expect(reload(session, { elapsed: 100 }).elapsed()).toBe(400);
    expect(reload(session, { elapsed: 900 }).elapsed()).toBe(900);
  });
});

describe("the end", () => {
  it("gives a result, stops the clock and refuses everything after", () => {
    const session = start(CLASSIC);
    session.clock.start();
    session.play({ type: "miss", cards: aMiss(session) });
    vi.advanceTimersByTime(5000);
    finish(session);
    vi.advanceTimersByTime(5000);
    expect(stateOf(session).result).toMatchObject({
      id: session.id,
      finished: true,
      elapsed: 5000,
      endedAt: 1_005_000,
      tally: { sets: logOf(session).length - 1, misses: 1 },
    });
    expect(session.clock.elapsed()).toBe(5000);
    expect(session.play({ type: "giveUp" })).toBe("game-over");
    expect(session.select([])).toBe("game-over");
  });

  it("by giving up leaves the game unfinished", () => {
    const session = advance(start(rummy()));
    session.play({ type: "giveUp" });
    expect(stateOf(session).result).toMatchObject({ finished: false, tally: { rounds: 1 } });
    expect(session.isUnderWay()).toBe(false);
  });
});

describe("loading", () => {
  const event = (type, at = 0) => ({ type, at });

  it.each([
    [[event("roll", 5), event("roll", 4)], "move 2 (roll): too-early"],
    [[event("giveUp"), event("roll")], "move 2 (roll): game-over"],
    [[event("playOut")], "move 1 (playOut): stock-not-empty"],
  ])("names the first event that could not have happened: %#", (log, message) => {
    expect(() => reload(start(rummy()), { log })).toThrow(new ReplayError(message));
  });

  it("drops a selection that doesn't fit, and keeps the game", () => {
    const session = reload(advance(start(CLASSIC)), { selection: [200] });
    expect(selectionOf(session)).toEqual([]);
    expect(logOf(session)).toHaveLength(1);
  });
});

describe.each([CLASSIC, TWELVE, rummy(4), rummy(13)])("any play of %j", (options) => {
  const types =
    options.game === "set"
      ? ["pick", "miss", "swap"]
      : ["meld", "discard", "roll", "kinds", "playOut"];
  const steps = fc.array(
    fc.tuple(fc.constantFrom("tap", "tap", "legal", "legal", "undo", ...types), fc.nat(20)),
    { maxLength: 60, size: "max" },
  );
  const seeds = fc.nat().map(String);

  /** Returns the refusal, if the step was a move and met one. */
  function take(session, [step, place]) {
    const cards = options.game === "set" ? tableOf(session) : handOf(session);
    if (step === "tap") return session.tap(cards[place % cards.length] ?? 0);
    if (step === "undo") return session.undo();
    if (step === "legal")
      return stateOf(session).result ? undefined : session.play(nextMove(session));
    if (["roll", "kinds", "playOut"].includes(step)) return session.play({ type: step });
    return session.play({ type: step, cards: place === 0 ? [400] : selectionOf(session) });
  }

  it("reloads to the same view, selection, undo and result", () => {
    const property = fc.property(seeds, steps, (seed, steps) => {
      const session = start(options, seed);
      for (const step of steps) take(session, step);
      const { save, ...rest } = stateOf(session);
      expect(stateOf(reload(session))).toMatchObject({
        ...rest,
        save: { selection: save.selection },
      });
    });
    fc.assert(property, seededRuns(40));
  });

  it("is not changed by selecting, or by a selection that is refused", () => {
    const property = fc.property(seeds, steps, fc.array(fc.nat(81)), (seed, steps, cards) => {
      const session = start(options, seed);
      for (const step of steps) take(session, step);
      const { match } = session.log;
      const before = JSON.stringify(match);
      for (const some of [cards, (options.game === "set" ? tableOf : handOf)(session).slice(0, 2)])
        session.select(some);
      expect(JSON.stringify(match)).toBe(before);
    });
    fc.assert(property, seededRuns(15));
  });

  it("is not changed by a refused move", () => {
    const property = fc.property(seeds, steps, (seed, steps) => {
      const session = start(options, seed);
      for (const step of steps) {
        const [before, changes] = [stateOf(session), session.changes.value];
        if (!take(session, step)) continue;
        expect(session.changes.value).toBe(changes);
        expect(session.log.match.view()).toEqual(before.view);
      }
    });
    fc.assert(property, seededRuns(15));
  });
});

it.each([
  ["classic", 0],
  ["memory", 2],
])("deselecting in %s leaves %i cards, as second taps would", (mode, left) => {
  const session = start({ game: "set", mode });
  for (const card of tableOf(session).slice(0, 2)) session.tap(card);
  session.deselect();
  expect(session.selection.value).toHaveLength(left);
});

it("runs its clock by the policy that it is given, and by nothing else", () => {
  const [session, runs] = [start(CLASSIC), signal(true)];
  vi.advanceTimersByTime(500);
  const stop = session.runBy(() => runs.value);
  session.pause(true);
  vi.advanceTimersByTime(1000);
  runs.value = false;
  vi.advanceTimersByTime(5000);
  runs.value = true;
  vi.advanceTimersByTime(200);
  stop();
  vi.advanceTimersByTime(5000);
  expect(session.elapsed()).toBe(1200);
});

it("has a log that takes events with their times from any writer, with no session or clock", () => {
  const played = finish(start(CLASSIC, "LOG")).toSave();
  const log = replay({ ...played, log: [] });
  played.log.forEach((event, i) => {
    expect(log.append({ ...event, at: 1000 * i })).toBeUndefined();
    if (i === 1) expect(log.append({ type: "giveUp", at: 999 })).toBe("too-early");
  });
  expect([log.hasEnded(), log.events().at(-1).at]).toEqual([true, 1000 * (played.log.length - 1)]);
});
