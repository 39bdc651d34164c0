// Of the games on a deal, the first to end counts, and time spent looking at it stays on its clock.
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { dailyDeal } from "../../../src/play/games/daily.ts";
import { makeAddress, makeLink } from "../../../src/play/links/address.ts";
import { makeRace } from "../../../src/play/links/race.ts";
import { Days } from "../../../src/play/stats/days.ts";
import { App, merge } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import { aMiss, stateOf } from "../support/games.ts";
import { anyMove, finishTimed } from "../support/timed.ts";

const TODAY = "2026-03-08";
const PEEK = "#/set/puzzle?deal=PEEK22";
const STRICT_PEEK = "#/set/puzzle/strict?deal=PEEK22";
const STRICT_DAILY = `#/set/puzzle/strict?deal=${dailyDeal("set", TODAY).seed}`;
const MINUTES = 60_000;

beforeEach(() => {
  vi.stubEnv("TZ", "Europe/London");
  vi.useFakeTimers({ now: new Date(`${TODAY}T09:00Z`) });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const open = (address, browser = new Browser()) => new App(browser).visit(address);
const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

async function finished(app, pause = 1000) {
  const { result } = stateOf(finishTimed(app.game, pause));
  await settle();
  return result;
}

/** What a result has earned, now that the history is as it is. */
async function worth({ ledger }, result) {
  const [{ isRepeat }, { medal }] = [await ledger.standing(result), await ledger.award(result)];
  return isRepeat ? (medal ?? "repeat") : medal;
}

describe("time spent looking at a deal", () => {
  it.each([
    ["after another deal in its mode", PEEK, "#/set/puzzle?deal=OTHER", PEEK],
    ["as its strict twin", PEEK, "#/", STRICT_PEEK],
    ["as its plain twin", STRICT_PEEK, "#/", PEEK],
    ["as the daily game", STRICT_DAILY, "#/", "#/daily/set"],
    ["in Foresight", "#/rummy/foresight?deal=A", "#/rummy/foresight?deal=B", undefined],
  ])("is on the clock when it comes back %s", async (_, first, between, again = first) => {
    const app = await open(first);
    // The clock is stored every three seconds, and this falls between two of those.
    await wait(100_500);
    await app.visit(between);
    await wait(7000);
    expect((await (await app.reload()).visit(again)).game.elapsed()).toBe(100_500);
  });

  it("counts for a random deal that is opened again by its code, and costs the medal", async () => {
    const app = await open("#/set/puzzle");
    const deal = app.game.toSave();
    await wait(60_000);
    await (await app.press("newGame", deal.options)).visit(makeAddress(deal));
    const result = await finished(app, 100);
    expect([result.elapsed, await worth(app, result)]).toEqual([60_600, "silver"]);
  });

  it("counts in a friend's race", async () => {
    const friend = await open(PEEK);
    await finished(friend);
    const save = friend.game.toSave();
    const link = makeLink({ ...save, race: makeRace(save, "Ann") });
    const app = await open(link);
    app.game.pause(false);
    await wait(40_000);
    await (await app.visit("#/set/puzzle?deal=OTHER")).visit(link);
    expect([app.game.paused.value, app.game.elapsed()]).toEqual([true, 40_000]);
  });

  it("adds up over two games that are both open, without the strict one's penalties", async () => {
    const app = await open(PEEK);
    await wait(10_000);
    await app.visit(STRICT_PEEK);
    await wait(5000);
    app.game.play({ type: "miss", cards: aMiss(app.game) });
    expect((await app.visit("#/set/puzzle")).game.elapsed()).toBe(15_000);
    await wait(2000);
    expect((await app.visit("#/set/puzzle/strict")).game.elapsed()).toBe(27_000);
  });

  it("is let go once a game on it has ended, so that Same deal starts from nothing", async () => {
    const app = await open(PEEK);
    const { options, seed } = await finished(app);
    expect(app.browser.keys("look:")).toEqual([]);
    expect((await app.press("play", options, seed)).game.elapsed()).toBe(0);
  });

  it("is not another deal's", async () => {
    const app = await open(PEEK);
    await wait(9000);
    for (const other of ["#/set/puzzle?deal=PEEK23", "#/set/sprint?deal=PEEK22"])
      expect((await app.visit(other)).game.elapsed()).toBe(0);
  });
});

describe("a solo game is a repeat", () => {
  const SOLO = "#/set/junior?deal=SEEN";

  describe.each(["#/together/junior?players=2", "#/computer/junior?level=1"])("after %s", (way) => {
    it.each([
      ["was looked at", () => {}],
      ["was replaced with no move", (app) => app.visit(`${way}&deal=OTHER`)],
    ])("%s", async (_, leave) => {
      const app = await open(`${way}&deal=SEEN`);
      await wait(1000);
      await leave(app);
      await app.visit(SOLO);
      expect(await worth(app, await finished(app))).toBe("repeat");
    });

    it("was opened while it was under way, on another device too", async () => {
      const [app, other] = [await open(SOLO), await open("#/")];
      app.game.play(anyMove(app.game));
      await app.visit(`${way}&deal=SEEN`);
      await wait(1000);
      await app.visit("#/set/junior");
      const result = await finished(app);
      await merge(app, other);
      expect([await worth(app, result), await worth(other, result)]).toEqual(["repeat", "repeat"]);
    });

    it("was opened beside another device's copy of it", async () => {
      const [app, other] = [await open(SOLO), await open("#/")];
      app.game.play(anyMove(app.game));
      await merge(app, other);
      await app.visit(`${way}&deal=SEEN`);
      await wait(1000);
      await merge(await app.visit("#/set/junior"), other);
      await other.visit("#/set/junior");
      expect(await worth(other, await finished(other))).toBe("repeat");
    });

    it("but not if it had ended first", async () => {
      const app = await open(SOLO);
      const result = await finished(app);
      await app.visit(`${way}&deal=SEEN`);
      await wait(1000);
      await app.visit("#/set/junior");
      expect(await worth(app, stateOf(app.game).result)).toBe("diamond");
      expect(stateOf(app.game).result).toEqual(result);
    });
  });

  it("after a hint in its twin", async () => {
    const app = await open(PEEK);
    app.game.play({ type: "hint", cards: [] });
    await app.visit(STRICT_PEEK);
    expect(await worth(app, await finished(app))).toBe("repeat");
  });
});

describe("of two devices' games on a deal", () => {
  it.each([
    ["a daily game", "#/daily/set", "#/daily/set"],
    ["a game and its strict twin", STRICT_PEEK, PEEK],
  ])("the first to end counts, whichever was opened first: %s", async (_, onA, onB) => {
    const a = await (await open(onA)).visit("#/");
    await wait(MINUTES);
    const b = await open(onB);
    const first = await finished(b, 2000);
    const replay = await finished(await a.visit(onA));
    await merge(a, b);
    await merge(b, a);
    for (const app of [a, b])
      expect([await worth(app, first), await worth(app, replay)]).toEqual(["diamond", "repeat"]);
  });

  it("a finished day stays done when its other way is given up", async () => {
    const [a, b] = [await open("#/daily/set"), await open("#/daily/set")];
    a.game.play(anyMove(a.game));
    await wait(1000);
    const { id } = await finished(b);
    await merge(b, a);
    const slot = a.flow.slot.value;
    slot.seat(slot.waiting.value[0]);
    await wait(1000);
    a.game.play({ type: "giveUp" });
    await a.visit("#/");
    const days = new Days((await a.ledger.overview()).days);
    expect([days.stateOf("set", TODAY), days.idOf("set", TODAY)]).toEqual(["done", id]);
    expect((await a.visit("#/daily/set")).shown).toBe(`#/result/${id}`);
  });

  it("a finished day still offers a third way after its second is given up", async () => {
    const [a, b, c] = [await open("#/daily/set"), await open("#/daily/set"), await open("#/")];
    await wait(1000);
    for (const app of [a, await c.visit("#/daily/set")]) app.game.play(anyMove(app.game));
    await finished(b);
    for (const other of [b, c]) await merge(other, a);
    a.flow.slot.value.seat(a.flow.slot.value.waiting.value[0]);
    a.game.play({ type: "giveUp" });
    await (await a.visit("#/")).visit("#/daily/set");
    expect(a.flow.slot.value.waiting.value).toHaveLength(1);
  });
});

describe("a phone that is put down", () => {
  it.each(["#/set/classic", "#/daily/set", "#/together/classic", "#/rummy/foresight?deal=A"])(
    "pauses %s five minutes after the last touch",
    async (address) => {
      const app = await open(address);
      await wait(4 * MINUTES);
      app.touches.value++;
      await wait(60 * MINUTES);
      expect([app.game.paused.value, app.game.elapsed()]).toEqual([true, 9 * MINUTES]);
      expect(app.flow.isRunning.value).toBe(false);
      app.game.pause(false);
      await wait(4 * MINUTES);
      expect(app.game.paused.value).toBe(false);
    },
  );

  it("leaves a game that is ranked by rounds as it is", async () => {
    const app = await open("#/rummy");
    await wait(6 * MINUTES);
    expect(app.game.paused.value).toBe(false);
  });
});
