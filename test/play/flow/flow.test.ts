import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Card, SetCard } from "../../../src/engine/index.ts";
import { makeDealCode } from "../../../src/play/games/codes.ts";
import { dailyDeal } from "../../../src/play/games/daily.ts";
import { makeAddress, makeLink } from "../../../src/play/links/address.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";
import { challengersOf, makeRace, verdictOn } from "../../../src/play/links/race.ts";
import { streaksOf } from "../../../src/play/stats/streaks.ts";
import { describeProblem } from "../../../src/ui/words/problems.ts";
import { DAILY_DEALS, RACES, SAMPLE } from "../../e2e/support/past.ts";
import { App } from "../support/app.ts";
import { awaitRetry, Browser, settle } from "../support/browser.ts";
import {
  advance,
  aMiss,
  CLASSIC,
  finish,
  handOf,
  logOf,
  resultsIn,
  rummy,
  stateOf,
  tableOf,
  viewOf,
} from "../support/games.ts";
import { marksIn } from "../support/stats.ts";
import { anyMove, finishTimed } from "../support/timed.ts";

let browser = null;

beforeEach(() => {
  vi.stubEnv("TZ", "Europe/London");
  vi.useFakeTimers({ now: new Date("2026-03-08T09:00Z") });
  browser = new Browser();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const open = (address, on = browser) => new App(on).visit(address);
const codeOf = ({ game }) => makeDealCode(game.toSave());
const endings = async ({ library }) =>
  (await resultsIn(library)).map((result) => [makeDealCode(result), result.finished]);

const typesIn = (log) => log.map(({ type }) => type);
const storedLog = ({ id }) => typesIn(browser.records.get(`game:${id}`).log);

async function playing(address = "#/set/classic?deal=ONE") {
  const app = await open(address);
  app.game.play(anyMove(app.game));
  await settle();
  return app;
}

describe("an address", () => {
  it("deals at once into an empty slot, and resumes a game in it", async () => {
    const app = await playing("#/rummy");
    expect(app.game.toSave()).toMatchObject({ options: rummy(13), origin: "random" });
    expect(logOf((await app.reload()).game)).toEqual([expect.objectContaining({ type: "roll" })]);
  });

  it("never deals again on a reload, even before the first move", async () => {
    const app = await open("#/set/classic");
    const table = tableOf(app.game);
    expect(tableOf((await app.reload()).game)).toEqual(table);
  });

  it("never rolls again on a reload", async () => {
    const app = await playing("#/rummy?ranks=13&deal=S37");
    const view = viewOf(app.game);
    expect(view).toMatchObject({ round: 1, die: 5 });
    expect(viewOf((await app.reload()).game)).toEqual(view);
  });

  it("has a game of its own for each Set mode, and for Rummy", async () => {
    const app = new App(browser);
    const views = new Map();
    for (const address of ["#/set/classic", "#/set/twelve", "#/rummy"])
      views.set(address, viewOf(advance((await app.visit(`${address}?deal=S2`)).game)));
    const reopened = await app.reload();
    for (const [address, view] of views)
      expect(viewOf((await reopened.visit(address)).game)).toEqual(view);
  });

  it.each([
    ...["2", "100", "7.5", "abc"].map((ranks) => [
      `#/rummy?ranks=${ranks}`,
      ranks,
      "a whole number from 3 to 99",
    ]),
    ["#/set/poker", "poker", "classic"],
    ["#/nowhere", "#/nowhere", "#/rummy"],
    ["#/set/classic?deal=a_b", "a_b", "1 to 32 letters"],
    ["#/set/classic?deal=", undefined, "1 to 32 letters"],
    [`#/rummy?ranks=13&deal=${"A".repeat(33)}`, "A".repeat(33), "1 to 32 letters"],
    ["#/daily/set?date=2027-02-29", "2027-02-29", "is not a date"],
  ])("such as %s says what is allowed, and touches no game", async (address, given, allowed) => {
    for (const game of ["#/set/classic", "#/rummy"]) await (await playing(game)).visit("#/");
    const before = structuredClone(browser.records);
    const message = describeProblem((await open(address)).flow.route.value);
    expect(/“(.*)”/.exec(message)?.[1]).toBe(given);
    expect(message).toContain(allowed);
    expect(browser.records).toEqual(before);
  });

  it("shows an ended game, which Play replaces", async () => {
    const app = await open("#/set/classic?deal=ONE");
    finish(app.game);
    const reopened = await app.reload();
    expect(stateOf(reopened.game).result.finished).toBe(true);
    await (await reopened.visit("#/")).press("play", CLASSIC);
    expect([reopened.shown, logOf(reopened.game)]).toEqual(["#/set/classic", []]);
  });

  it("makes its mode or ranks the player's choice, unless it is a daily game's", async () => {
    const app = await open("#/rummy?ranks=20");
    await (await app.visit("#/set/ultra")).visit("#/daily/set");
    await app.visit("#/daily/rummy");
    expect(app.library.settings.current.value).toMatchObject({ ranks: 20, mode: "ultra" });
  });

  it("gets a new game when another window erases everything", async () => {
    const app = await playing();
    await browser.open().erase();
    await settle();
    expect(logOf(app.game)).toEqual([]);
    expect(browser.keys("game:")).toEqual([`game:${app.game.id}`]);
  });

  it("asks for an update if the game is from a newer release, and deals only when told to", async () => {
    const app = await playing();
    const key = `game:${app.game.id}`;
    await app.visit("#/");
    browser.records.set(key, { version: 99 });
    await app.visit("#/set/classic");
    expect([app.flow.needsUpdate.value, app.game]).toEqual([true, undefined]);
    await app.press("accept");
    expect([app.flow.needsUpdate.value, logOf(app.game)]).toEqual([false, []]);
    expect(browser.records.get(key)).toEqual({ version: 99 });
  });

  it("follows a newer release's window back to a game that it can read, and deals nothing", async () => {
    const app = await playing();
    const key = `game:${app.game.id}`;
    const readable = browser.records.get(key);
    for (const record of [{ version: 99 }, readable]) {
      browser.records.set(key, record);
      await app.library.sync();
      await settle();
    }
    expect([codeOf(app), browser.keys("game:")]).toEqual(["CLASSIC-ONE", [key]]);
  });
});

describe("New game", () => {
  it("asks first, and no changes nothing", async () => {
    const app = await playing();
    const table = tableOf(app.game);
    expect((await app.press("newGame", CLASSIC)).flow.question.value).toBeDefined();
    await app.press("decline");
    expect([app.flow.question.value, tableOf(app.game), await endings(app)]).toEqual([
      undefined,
      table,
      [],
    ]);
  });

  it("records the game that it replaces as given up, with its log", async () => {
    const app = await playing();
    const old = app.game;
    old.play({ type: "miss", cards: aMiss(old) });
    await (await app.press("newGame", CLASSIC)).press("accept");
    expect(codeOf(app)).toMatch(/^CLASSIC-[2-9A-HJ-NP-Z]{6}$/);
    expect([logOf(app.game), await endings(app)]).toEqual([[], [["CLASSIC-ONE", false]]]);
    expect(storedLog(old)).toEqual(["pick", "miss", "giveUp"]);
  });

  it("replaces a game with no move without a question or a record", async () => {
    const app = await (await open("#/rummy?ranks=5&deal=S2")).press("newGame", rummy(5));
    expect(codeOf(app)).toMatch(/^R05-\w{6}$/);
    expect([app.flow.question.value, await endings(app)]).toEqual([undefined, []]);
  });
});

describe("the best so far", () => {
  /** Holds every card for so many rolls, or until it can go out, and gives the game's standing. */
  async function goOut(app, rolls = 0) {
    const { game } = app;
    vi.advanceTimersByTime(1000);
    while (viewOf(game).round < rolls || !viewOf(game).canGoOut)
      expect(game.play({ type: "roll" })).toBeUndefined();
    game.play({ type: "kinds" });
    await settle();
    const { result } = stateOf(game);
    const { best, isRecord, isRepeat } = await app.ledger.standing(result);
    return { rounds: result.tally.rounds, best: best.tally.rounds, isRecord, isRepeat };
  }

  it("is kept for each number of ranks", async () => {
    for (const [query, standing] of [
      ["ranks=5&deal=S5", { rounds: 2, best: 2, isRecord: false }],
      ["ranks=3&deal=S3", { rounds: 1, best: 1, isRecord: false }],
      ["ranks=5&deal=S2", { rounds: 4, best: 2, isRecord: false }],
      ["ranks=5&deal=S3", { rounds: 1, best: 1, isRecord: true }],
    ]) {
      const app = await open(`#/rummy?${query}`);
      expect(await goOut(app)).toMatchObject(standing);
      await app.visit("#/");
    }
  });

  it("is not set by Same deal, even with a better score", async () => {
    const app = await open("#/rummy?ranks=5&deal=S9");
    const dealt = handOf(app.game);
    await goOut(app, 3);
    expect(handOf((await app.press("play", rummy(5), "S9")).game)).toEqual(dealt);
    expect(await goOut(app)).toEqual({ rounds: 2, best: 3, isRecord: false, isRepeat: true });
  });
});

describe("a named deal", () => {
  it.each([
    ["#/set/classic?deal=s2%20k-w", "CLASSIC-S2KW", 18],
    ["#/set/twelve?deal=s3", "TWELVE-S3", 12],
  ])(
    "such as %s is read in upper case, without spaces or hyphens",
    async (address, code, cards) => {
      const app = await open(address);
      expect([app.shown, codeOf(app), tableOf(app.game).length]).toEqual([
        address.split("?")[0],
        code,
        cards,
      ]);
    },
  );

  it.each([
    ["CLASSIC-S2", "CLASSIC-S2", new SetCard(1, 2, 1, 2)],
    [" twelve s3 ", "TWELVE-S3", new SetCard(1, 2, 3, 3)],
    ["r13s37", "R13-S37", new Card(3, 12)],
    ["R03-S3", "R03-S3", new Card(3, 3)],
  ])("that is typed as %j deals its game", async (typed, code, card) => {
    const app = await open(parseInvitation(typed).readings[0].address);
    const { table, hand } = viewOf(app.game);
    expect(codeOf(app)).toBe(code);
    expect(table ?? hand).toContainEqual(card);
  });

  it("gives up a game of other ranks, if told to", async () => {
    const app = await playing("#/rummy?ranks=13&deal=S37");
    const old = app.game;
    await (await app.visit("#/rummy?ranks=5")).press("accept");
    expect([viewOf(app.game).stockSize, await endings(app)]).toEqual([13, [["R13-S37", false]]]);
    expect(storedLog(old)).toEqual(["roll", "giveUp"]);
  });

  it("leaves the address once it is adopted, and resumes if it is the game in progress", async () => {
    const app = await playing();
    expect([app.shown, codeOf(app)]).toEqual(["#/set/classic", "CLASSIC-ONE"]);
    await app.visit("#/set/classic?deal=ONE");
    expect([app.shown, logOf(app.game).length, app.flow.question.value]).toEqual([
      "#/set/classic",
      1,
      undefined,
    ]);
  });

  it("replaces a game with no move unasked, and records nothing", async () => {
    const app = await (await open("#/set/classic?deal=ONE")).visit("#/set/classic?deal=TWO");
    expect([codeOf(app), await endings(app)]).toEqual(["CLASSIC-TWO", []]);
  });

  it.each([
    ["accept", "CLASSIC-TWO", [["CLASSIC-ONE", false]]],
    ["decline", "CLASSIC-ONE", []],
  ])("asks before it replaces a game with moves: %s", async (answer, code, ended) => {
    const app = await (await playing()).visit("#/set/classic?deal=TWO");
    expect([app.flow.question.value.seed, codeOf(app)]).toEqual(["TWO", "CLASSIC-ONE"]);
    await app.press(answer);
    expect([app.flow.question.value, app.shown]).toEqual([undefined, "#/set/classic"]);
    expect([codeOf(app), await endings(app)]).toEqual([code, ended]);
  });

  it.each([
    ["other ranks", (app) => app.visit("#/rummy?ranks=6")],
    ["New game", (app) => app.press("newGame", rummy(5))],
  ])("is asked about as are %s", async (_, ask) => {
    const app = await ask(await playing("#/rummy?ranks=5&deal=ONE"));
    expect([!!app.flow.question.value, codeOf(app)]).toEqual([true, "R05-ONE"]);
  });

  it("replaces nothing without an answer, whatever another tab does meanwhile", async () => {
    const a = await (await playing()).visit("#/set/classic?deal=TWO");
    const b = await (await open("#/set/classic?deal=THREE")).press("accept");
    expect([codeOf(a), codeOf(b), a.flow.question.value.seed]).toEqual([
      "CLASSIC-THREE",
      "CLASSIC-THREE",
      "TWO",
    ]);
  });

  it.each([0, -1e9])(
    "is a repeat when played again, with the clock moved by %i ms",
    async (shift) => {
      const app = await open("#/set/classic?deal=ONE");
      const first = stateOf(finishTimed(app.game, 2000)).result;
      vi.setSystemTime(Date.now() + shift);
      await app.press("play", CLASSIC, "ONE");
      const second = stateOf(finishTimed(app.game, 1000)).result;
      await settle();
      expect(await app.ledger.standing(second)).toMatchObject({
        isRepeat: true,
        best: { id: first.id },
      });
    },
  );
});

describe("the clock", () => {
  it.each([
    ["under a dialog, or out of sight", (app, on) => Object.assign(app.inView, { value: !on })],
    ["while paused", (app, on) => app.game.pause(on)],
    [
      "under a question",
      (app, on) => (on ? app.visit("#/set/classic?deal=TWO") : app.press("decline")),
    ],
    ["on another screen", (app, on) => app.visit(on ? "#/help" : "#/set/classic")],
  ])("stands still %s, and only then", async (_, interrupt) => {
    const app = await playing();
    await vi.advanceTimersByTimeAsync(1000);
    await interrupt(app, true);
    await vi.advanceTimersByTimeAsync(60_000);
    await interrupt(app, false);
    await vi.advanceTimersByTimeAsync(500);
    expect(app.game.elapsed()).toBe(1500);
  });

  it("is stored as it runs", async () => {
    const app = await playing();
    await vi.advanceTimersByTimeAsync(7000);
    expect(browser.records.get(`game:${app.game.id}`).elapsed).toBe(6000);
  });

  it("stays paused across a reload", async () => {
    const app = await playing();
    app.game.pause(true);
    const reopened = await app.reload();
    await vi.advanceTimersByTimeAsync(5000);
    expect([reopened.game.paused.value, reopened.game.elapsed()]).toEqual([true, 0]);
  });
});

describe("a daily game", () => {
  const marks = (app) => marksIn(app.library, "set");

  async function finished(app) {
    finishTimed(app.game);
    await settle();
    return Object.fromEntries(await marks(app));
  }

  it("is the same game when reloaded after midnight", async () => {
    const app = await playing("#/daily/set");
    const { id } = app.game;
    expect(app.shown).toBe("#/daily/set");
    vi.setSystemTime(new Date("2026-03-09T00:01Z"));
    const reopened = await app.reload();
    expect([reopened.game.id, reopened.shown]).toEqual([id, "#/daily/set?date=2026-03-08"]);
    expect(await finished(reopened)).toEqual({ "2026-03-08": "done" });
    expect((await reopened.visit("#/daily/set")).game.day).toBe("2026-03-09");
  });

  it("that is finished after midnight keeps the streak, and the next is open", async () => {
    vi.setSystemTime(new Date("2026-12-31T23:00Z"));
    const app = await open("#/daily/set");
    expect(tableOf(app.game)).toEqual(DAILY_DEALS["2026-12-31"].table);
    app.game.play(anyMove(app.game));
    vi.setSystemTime(new Date("2027-01-01T00:01Z"));
    expect(await finished(app)).toEqual({ "2026-12-31": "done" });
    expect(streaksOf(await marks(app), "2027-01-01").current).toBe(1);
    await (await app.visit("#/")).visit("#/daily/set");
    expect(tableOf(app.game)).toEqual(DAILY_DEALS["2027-01-01"].table);
  });

  it.each(["2026-03-07T09:00Z", "2025-01-01T09:00Z"])(
    "in progress survives a reload with the clock set back to %s",
    async (time) => {
      const app = await playing("#/daily/set");
      vi.setSystemTime(new Date(time));
      const reopened = await app.reload();
      expect([reopened.shown, typesIn(logOf(reopened.game))]).toEqual([
        "#/daily/set?date=2026-03-08",
        ["pick"],
      ]);
    },
  );

  it("counts when it is opened by its code", async () => {
    const app = await open(makeAddress(dailyDeal("set", "2026-03-08")));
    expect([app.shown, await finished(app)]).toEqual(["#/daily/set", { "2026-03-08": "done" }]);
  });

  it("keeps its Result for good, and Same deal is an ordinary game", async () => {
    const app = await open("#/daily/set");
    const { id, options, seed } = finishTimed(app.game).toSave();
    await app.press("play", options, seed);
    expect([app.shown, app.game.toSave()]).toMatchObject([
      "#/set/puzzle",
      { seed, origin: "code" },
    ]);
    expect((await app.visit("#/daily/set")).game.id).toBe(id);
  });

  it.each(["begun", "finished"])("that is %s is not dealt again by slow storage", async (how) => {
    const { game } = await playing("#/daily/set");
    const { id } = how === "finished" ? finishTimed(game) : game;
    await settle();
    const slow = await new App(browser, "silent").visit("#/daily/set");
    await awaitRetry();
    expect(logOf(slow.game)).toEqual([]);
    slow.library.store.recover();
    await awaitRetry();
    expect([slow.game.id, browser.keys("game:")]).toEqual([id, [`game:${id}`]]);
  });

  it("opens once its day has begun anywhere, and counts for that date", async () => {
    const address = "#/daily/set?date=2026-03-09";
    const app = await open(address);
    expect([app.flow.obstacle.value, app.game]).toEqual([
      { kind: "future", day: "2026-03-09" },
      undefined,
    ]);
    vi.setSystemTime(new Date("2026-03-08T10:00Z"));
    await (await app.visit("#/")).visit(address);
    expect(codeOf(app)).toBe(makeDealCode(dailyDeal("set", "2026-03-09")));
    expect(await finished(app)).toEqual({ "2026-03-09": "done" });
  });

  it.each([
    ["never opened", "#/"],
    ["opened with no move", "#/daily/set"],
  ])("that was %s on its date does not mend the streak", async (_, address) => {
    const app = await (await open(address)).visit("#/");
    vi.setSystemTime(new Date("2026-03-09T09:00Z"));
    await app.visit("#/daily/set?date=2026-03-08");
    expect(await finished(app)).toEqual({ "2026-03-08": "madeUp" });
    expect(streaksOf(await marks(app), "2026-03-09").current).toBe(0);
  });
});

describe("a race", () => {
  const JUNIOR = "#/set/junior?deal=S2";

  function linkOf({ game }, name) {
    return makeLink({ ...game.toSave(), race: makeRace(game.toSave(), name) });
  }

  /** Somebody on another phone follows a link, plays it, and sends their own. */
  async function answer(address, name, pause) {
    const app = await open(address, new Browser());
    app.game.pause(false);
    finishTimed(app.game, pause);
    await settle();
    return { app, link: linkOf(app, name) };
  }

  function verdictsOf(session) {
    const { game, result } = stateOf(session);
    return challengersOf(game).map((challenger) => [
      challenger.name,
      verdictOn(result, challenger),
    ]);
  }

  it("waits for Start, after a reload too", async () => {
    const app = await (await open((await answer(JUNIOR, "Ann", 1000)).link)).reload();
    await vi.advanceTimersByTimeAsync(5000);
    expect([app.shown, app.game.paused.value, app.game.elapsed()]).toEqual([
      "#/set/junior",
      true,
      0,
    ]);
    app.game.pause(false);
    await vi.advanceTimersByTimeAsync(5000);
    expect(app.game.elapsed()).toBe(5000);
  });

  it("is named in the question about replacing a game", async () => {
    const { link } = await answer(JUNIOR, "Ann", 1000);
    const app = await (await playing("#/set/junior?deal=ONE")).visit(link);
    expect(app.flow.question.value.race.name).toBe("Ann");
    await app.press("accept");
    expect(app.game.toSave()).toMatchObject({ seed: "S2", paused: true, races: [{ name: "Ann" }] });
  });

  it("replaces no game in progress without asking, whole or cut", async () => {
    const { address } = RACES.classic;
    const app = await playing();
    await (await app.visit(address.slice(0, -1))).press("dropRace");
    expect(app.flow.question.value.seed).toBe("S2");
    await (await (await app.press("decline")).visit(address)).press("decline");
    expect([codeOf(app), logOf(app.game).length, app.game.toSave().races]).toEqual([
      "CLASSIC-ONE",
      1,
      undefined,
    ]);
    expect(await endings(app)).toEqual([]);
    await (await app.visit(address)).press("accept");
    expect(await endings(app)).toEqual([["CLASSIC-ONE", false]]);
  });

  it("on a daily game that is done is compared with it, after a reload too", async () => {
    browser.records = new Map(Object.entries(structuredClone(SAMPLE)));
    const { game } = await (await open(RACES.daily.address)).reload();
    const { result, save } = stateOf(game);
    expect([result, ...challengersOf(save)]).toMatchObject([
      { elapsed: 9000, assisted: false },
      { elapsed: 9000, assisted: true },
    ]);
    expect(verdictsOf(game)).toEqual([["", "won"]]);
  });

  it.each([
    ["cut off", (link) => link.slice(0, -9)],
    ["altered", (link) => link.replace("Ann", "Someone")],
  ])("that is %s deals nothing until its deal alone is asked for", async (_, spoil) => {
    const app = await open(spoil((await answer(JUNIOR, "Ann", 1000)).link));
    expect([app.flow.obstacle.value.fault, browser.keys("game:")]).toEqual(["broken", []]);
    await app.press("dropRace");
    expect([codeOf(app), app.game.toSave().races]).toEqual(["JUNIOR-S2", undefined]);
  });

  it("is judged on the games already played, however often any link is opened", async () => {
    const ann = await answer(JUNIOR, "Ann", 2000);
    const bob = await answer(ann.link, "Bob", 1000);
    const cy = await answer(ann.link, "Cy", 3000);
    for (const link of [bob.link, ann.link, cy.link, bob.link]) await ann.app.visit(link);
    for (const link of [ann.link, bob.link]) await bob.app.visit(link);
    expect(verdictsOf((await ann.app.reload()).game)).toEqual([
      ["Bob", "lost"],
      ["Cy", "won"],
    ]);
    expect(verdictsOf(bob.app.game)).toEqual([["Ann", "won"]]);
    expect(ann.app.browser.keys("game:")).toHaveLength(1);
  });

  it("is judged on the first game of its deal, and leaves a later one on the table", async () => {
    const ann = await answer(JUNIOR, "Ann", 2000);
    const { id, options } = ann.app.game;
    const bob = await answer(ann.link, "Bob", 1000);
    finishTimed((await ann.app.press("play", options, "S2")).game, 10);
    const later = advance((await ann.app.press("play", options)).game);
    await ann.app.visit(bob.link);
    expect(ann.app.shown).toBe(`#/result/${id}`);
    expect(verdictsOf(await ann.app.library.game(id))).toEqual([["Bob", "lost"]]);
    expect((await ann.app.ledger.history(options, 9)).at(-1).races).toEqual([
      { name: "Bob", verdict: "lost" },
    ]);
    expect((await ann.app.visit("#/set/junior")).game.id).toBe(later.id);
  });
});
