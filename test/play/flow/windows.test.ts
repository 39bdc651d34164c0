import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { App } from "../support/app.ts";
import { awaitRetry, Browser, settle } from "../support/browser.ts";
import { advance, finish, logOf } from "../support/games.ts";
import { anyMove } from "../support/timed.ts";

let browser = null;

beforeEach(() => {
  vi.useFakeTimers({ now: new Date("2026-03-08T09:00Z") });
  browser = new Browser();
});
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

async function playing(address) {
  const app = await new App(browser).visit(address);
  app.game.play(anyMove(app.game));
  await settle();
  return app;
}

/** Opens the front page on what storage has now, as after a kill. */
async function reopen({ fault = undefined, isFreshStart = true } = {}) {
  const copy = new Browser();
  copy.records = structuredClone(browser.records);
  const app = new App(copy, fault, { isFreshStart });
  const screens = new Set();
  app.flow.route.subscribe((route) => route && screens.add(route.screen));
  await settle();
  return Object.assign(app, { screens });
}

describe("the app reopens", () => {
  it.each(["#/set/twelve", "#/rummy", "#/daily/set"])(
    "on %s, covered and with its clock stopped, without passing Home",
    async (address) => {
      const { game } = await playing(address);
      const app = await reopen();
      await pass(5000);
      expect([app.shown, [...app.screens], logOf(app.game)]).toEqual([
        address,
        ["game"],
        logOf(game),
      ]);
      expect([app.game.paused.value, app.game.elapsed()]).toEqual([true, 0]);
    },
  );

  it("on the table though its window gets the focus before storage has answered", async () => {
    await playing("#/set/classic");
    const app = new App(browser, undefined, { isFreshStart: true });
    await app.press("playHere");
    expect(app.shown).toBe("#/set/classic");
  });

  it("covered for that once, so that Home's Continue then shows the cards", async () => {
    await playing("#/set/classic");
    const app = await (await (await reopen()).visit("#/")).visit("#/set/classic");
    expect(app.flow.isRunning.value).toBe(true);
  });

  it.each([
    ["the player had left the table", (app) => app.visit("#/stats")],
    ["the game had ended", (app) => finish(app.game)],
    ["the game had no move", (app) => app.visit("#/set/twelve")],
    ["everything was erased", (app) => app.library.erase()],
  ])("on Home if %s", async (_, close) => {
    await close(await playing("#/set/classic"));
    await settle();
    const app = await reopen();
    expect([app.shown, [...app.screens]]).toEqual(["#/", [""]]);
  });

  it("on Home when Home is reloaded, whatever another window has open", async () => {
    await playing("#/set/classic");
    expect([...(await reopen({ isFreshStart: false })).screens]).toEqual([""]);
  });

  it.each(["blocked", "silent"])("on Home if storage is %s", async (fault) => {
    await playing("#/set/classic");
    const app = await reopen({ fault });
    await awaitRetry();
    expect([...app.screens]).toEqual([""]);
  });
});

describe("a second window", () => {
  const following = (...apps) => apps.map(({ flow }) => flow.isFollowing.value);

  it("takes the game over, and the first follows with its clock stopped", async () => {
    const first = await playing("#/set/classic");
    await pass(1000);
    const second = await new App(browser).visit("#/set/classic");
    advance(second.game);
    await pass(2000);
    expect(following(first, second)).toEqual([true, false]);
    expect([first.flow.isRunning.value, logOf(first.game)]).toEqual([false, logOf(second.game)]);
    expect(second.game.elapsed()).toBe(3000);
  });

  it("gives it back at Play here, with no time lost or counted twice", async () => {
    const first = await playing("#/set/classic");
    const second = await new App(browser).visit("#/set/classic");
    await pass(2000);
    await first.press("playHere");
    await pass(500);
    expect(following(first, second)).toEqual([false, true]);
    expect([first.game.elapsed(), browser.keys("game:").length]).toEqual([2500, 1]);
  });

  it("on another game disturbs nothing", async () => {
    const apps = [await playing("#/set/classic"), await playing("#/rummy")];
    expect(apps.map(({ flow }) => flow.isRunning.value)).toEqual([true, true]);
  });
});

it("says so if the code that finds a Foresight puzzle can't be had", async () => {
  const app = new App(browser);
  app.flow.surroundings.drawSeed = () => Promise.reject(new TypeError("Failed to fetch"));
  await app.visit("#/rummy/foresight");
  expect(app.flow.obstacle.value).toEqual({ kind: "unloaded" });
});
