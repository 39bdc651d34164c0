import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { isGuiding } from "../../../src/play/game/played.ts";
import { GAMES } from "../../../src/play/games/list.ts";
import { isNewTo, isNewToMode } from "../../../src/play/storage/experience.ts";
import { AFTER_TAP_MS } from "../../../src/play/storage/save-slot.ts";
import { RACES, SAMPLE } from "../../e2e/support/past.ts";
import { App, merge } from "../support/app.ts";
import { Browser } from "../support/browser.ts";
import { advance, aMiss, CLASSIC, logOf, resultsIn, rummy, TWELVE } from "../support/games.ts";

beforeEach(() => vi.useFakeTimers({ now: new Date("2026-03-08T09:00Z") }));
afterEach(() => vi.useRealTimers());

function newcomer(records = {}, fault = undefined) {
  const browser = Object.assign(new Browser(), { isNewcomer: true });
  browser.records = new Map(Object.entries(structuredClone(records)));
  return new App(browser, fault);
}

const gameOf = (app) => app.game.state.value.game;
const settingsOf = (app) => app.library.settings.current.value;
const originAt = async (app, address) => gameOf(await app.visit(address)).origin;

async function played(app, address) {
  advance((await app.visit(address)).game);
  await vi.advanceTimersByTimeAsync(AFTER_TAP_MS);
  return app;
}

describe("someone with no history", () => {
  it.each(["#/set", "#/set/classic", "#/rummy"])("gets the kind deal at %s", async (address) => {
    const game = gameOf(await newcomer().visit(address));
    expect(game).toMatchObject({ ...GAMES[game.options.game].guided, origin: "guided" });
  });

  it.each([CLASSIC, rummy()])("gets it from Play: %o", async (options) => {
    expect(isGuiding(gameOf(await newcomer().press("play", options)))).toBe(true);
  });

  it.each([
    `#/set/classic?deal=${GAMES.set.guided.seed}`,
    "#/set/classic/strict",
    "#/set/sprint",
    "#/daily/set",
    "#/daily/rummy",
    "#/rummy?ranks=7",
    "#/rummy/market",
    RACES.classic.address,
  ])("is not guided at %s, nor after a reload", async (address) => {
    const app = await newcomer().visit(address);
    const { id, origin } = gameOf(app);
    expect(origin).not.toBe("guided");
    expect(gameOf(await app.reload()).id).toBe(id);
  });

  it("is still guided after only missing in another game", async () => {
    const app = await newcomer().visit("#/daily/set");
    app.game.play({ type: "miss", cards: aMiss(app.game) });
    expect(await originAt(app, "#/set")).toBe("guided");
  });

  it("is guided in one game after playing the other", async () => {
    const app = await played(newcomer(), "#/set/sprint");
    expect([await originAt(app, "#/set"), await originAt(app, "#/rummy")]).toEqual([
      "random",
      "guided",
    ]);
  });
});

describe("a history", () => {
  const kept = (kinds) =>
    Object.fromEntries(Object.entries(SAMPLE).filter(([key]) => kinds.includes(key.split(":")[0])));

  it.each([
    ["a lesson that was seen", { settings: { version: 2, setLessonSeen: true } }],
    ["results alone", kept(["result"])],
    ["games under way alone", kept(["game", "slot"])],
  ])("can be %s, from an earlier release", async (_, records) => {
    expect(await originAt(newcomer(records), "#/set")).not.toBe("guided");
  });

  it("says which modes need no telling, and is read only until the next move", async () => {
    const app = await newcomer(kept(["result"])).visit("#/");
    const ghost = { game: "set", mode: "ghost" };
    expect([TWELVE, ghost].map((mode) => isNewToMode(settingsOf(app), mode))).toEqual([
      false,
      true,
    ]);
    await played(app, "#/set");
    expect(app.browser.records.get("settings").modesSeen).toContain("TWELVE");
    expect(await originAt(await app.reload(), "#/rummy")).toBe("random");
  });

  it("comes with a backup, and no backup takes it away", async () => {
    const [one, other] = [
      await played(newcomer(), "#/set/twelve"),
      await played(newcomer(), "#/rummy"),
    ];
    await merge(one, other);
    expect(["set", "rummy"].map((game) => isNewTo(settingsOf(other), game))).toEqual([
      false,
      false,
    ]);
    expect(settingsOf(other).modesSeen).toEqual(["R13", "TWELVE"]);
  });

  it("is not taken to be empty while storage is blocked", async () => {
    expect(await originAt(newcomer({}, "blocked"), "#/set")).toBe("random");
  });
});

describe("a guided game", () => {
  it("goes on after Skip, and a reload brings no help back", async () => {
    const app = await newcomer().visit("#/set");
    const { id } = gameOf(app);
    const again = await (await app.press("endGuide")).reload();
    expect([gameOf(again).id, isGuiding(gameOf(again))]).toEqual([id, false]);
  });

  it("is a game like any other to replace, once its help is over", async () => {
    const app = await (await played(newcomer(), "#/set")).press("endGuide");
    await app.visit("#/set/classic?deal=OTHER");
    expect([gameOf(app).origin, app.flow.question.value.seed]).toEqual(["guided", "OTHER"]);
  });

  it("stays skipped on every device that it is merged with", async () => {
    const [one, other] = [await played(newcomer(), "#/set"), await newcomer().visit("#/")];
    await merge(one, other);
    await other.visit("#/set");
    await merge(await one.press("endGuide"), other);
    expect([gameOf(other).id, isGuiding(gameOf(other))]).toEqual([gameOf(one).id, false]);
  });

  it("is no way to play the cards of the game that waits a second time", async () => {
    const app = await played(new App(new Browser()), "#/rummy");
    const { id, seed, log } = gameOf(app);
    await (await app.visit("#/learn/rummy")).visit(`#/rummy?deal=${seed}`);
    expect(gameOf(app)).toMatchObject({ id, log });
  });

  it("leaves the size that the player chose", async () => {
    const app = await new App(new Browser()).press("play", rummy(7));
    expect(settingsOf(await app.visit("#/learn/rummy")).ranks).toBe(7);
  });

  it("is replaced with no question", async () => {
    const app = await played(newcomer(), "#/set");
    await app.press("newGame", CLASSIC);
    expect(app.flow.question.value).toBeUndefined();
    expect(gameOf(await app.reload()).origin).toBe("random");
  });

  it("is where a lesson's address leads, while a game under way waits its turn", async () => {
    const app = await played(new App(new Browser()), "#/set");
    const { id } = gameOf(app);
    await played(app, "#/learn/set");
    expect(app.shown).toBe("#/set/classic");
    const again = await (await app.reload()).visit("#/learn/set");
    expect([isGuiding(gameOf(again)), logOf(again.game).length]).toEqual([true, 1]);
    expect(again.flow.slot.value.waiting.value.map((game) => game.id)).toEqual([id]);
    expect(await resultsIn(again.library)).toEqual([]);
  });

  it.each(["classic", "rummy"])("leads back to a %s race, which is still unseen", async (name) => {
    const app = await newcomer().visit(RACES[name].address);
    const { seed, races } = gameOf(app);
    await app.press("learnFirst", app.game);
    expect(isGuiding(gameOf(app))).toBe(true);
    advance(app.game);
    await vi.advanceTimersByTimeAsync(5000);
    const again = await (await app.reload()).press("endGuide");
    expect(gameOf(again)).toMatchObject({ seed, races, log: [] });
    expect([again.game.paused.value, again.game.elapsed()]).toEqual([true, 0]);
  });
});
