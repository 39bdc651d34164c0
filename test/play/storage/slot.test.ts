import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { awaitRetry, Browser, settle } from "../support/browser.ts";
import {
  advance,
  aMiss,
  CLASSIC,
  finish,
  logOf,
  rummy,
  selectionOf,
  stateOf,
  tableOf,
  viewOf,
} from "../support/games.ts";

let browser: Browser;
beforeEach(() => {
  vi.useFakeTimers();
  browser = new Browser();
});
afterEach(() => vi.useRealTimers());

const openTab = (fault) => browser.openSlot("set/classic", fault);
const shownIn = ({ slot }) => slot.session.value;
const waitingIn = ({ slot }) => slot.waiting.value.map(({ id }) => id);
const keyOf = ({ id }) => `game:${id}`;
const resultWrites = () => browser.writes.filter((key) => key.startsWith("result:"));

/** A tab with a stored game of Classic, two moves in. */
async function playingTab() {
  const tab = await openTab();
  tab.slot.deal(CLASSIC, "FIRST");
  const game = advance(shownIn(tab), 2);
  await settle();
  return { ...tab, game };
}

/** Such a game, whose tab has since been closed. */
async function storedGame() {
  const { store, game } = await playingTab();
  store.deaf = true;
  browser.writes = [];
  return game;
}

describe("one tab", () => {
  it("reopens to the same table, selection and clock, and writes nothing to do so", async () => {
    const { slot, game } = await playingTab();
    game.select([tableOf(game)[4]]);
    game.clock.catchUp(4000);
    await slot.sync();
    browser.writes = [];
    const reopened = shownIn(await openTab());
    expect(viewOf(reopened)).toEqual(viewOf(game));
    expect(selectionOf(reopened)).toEqual(selectionOf(game));
    expect(reopened.elapsed()).toBe(4000);
    expect(browser.writes).toEqual([]);
  });

  it("keeps a move made while the one before is being stored", async () => {
    const tab = await playingTab();
    browser.onCommit = () => {
      browser.onCommit = undefined;
      advance(tab.game);
    };
    advance(tab.game);
    await settle();
    expect(shownIn(tab)).toBe(tab.game);
    expect(browser.records.get(keyOf(tab.game)).log).toHaveLength(4);
  });

  it("keeps a game for each slot", async () => {
    const { library, game } = await playingTab();
    library.slot("rummy").deal(rummy(5));
    await settle();
    expect(shownIn(await openTab()).id).toBe(game.id);
    expect(shownIn(await browser.openSlot("rummy")).options).toEqual(rummy(5));
  });

  it("records a replaced game as given up, and forgets one without a move", async () => {
    const tab = await playingTab();
    tab.slot.deal(CLASSIC);
    await settle();
    tab.slot.deal(CLASSIC);
    await settle();
    expect(await tab.library.results()).toMatchObject([{ id: tab.game.id, finished: false }]);
    expect(browser.keys("game:")).toEqual([tab.game, shownIn(tab)].map(keyOf));
  });

  it("satisfies a request for its own deal only while that is in play", async () => {
    const { slot } = await browser.openSlot("rummy");
    expect(slot.satisfies({})).toBe(false);
    slot.deal(rummy(5), "A");
    expect(slot.satisfies({ options: rummy(5), seed: "A" })).toBe(true);
    expect(slot.satisfies({ options: rummy(5), seed: "B" })).toBe(false);
    expect(slot.satisfies({ options: rummy(6) })).toBe(false);
    finish(slot.session.value);
    expect(slot.satisfies({ options: rummy(5), seed: "A" })).toBe(false);
    expect(slot.satisfies({})).toBe(true);
  });
});

describe("a result", () => {
  it("is written once, however many tabs see the end", async () => {
    const { game } = await playingTab();
    const other = await openTab();
    finish(game);
    await settle();
    expect(stateOf(shownIn(await openTab())).result).toEqual(stateOf(game).result);
    other.slot.deal(CLASSIC);
    await settle();
    expect(resultWrites()).toEqual([`result:${game.id}`]);
    expect(browser.records.get(keyOf(game)).log).toEqual(logOf(game));
  });

  it("that is missing is made again from the log", async () => {
    const game = finish(await storedGame());
    await settle();
    browser.records.delete(`result:${game.id}`);
    expect(await (await openTab()).library.results()).toEqual([stateOf(game).result]);
  });

  it("that can't be read hides no other", async () => {
    const { library, game } = await playingTab();
    browser.records.set("result:bad", { version: 1 });
    finish(game);
    await settle();
    expect(await library.results()).toEqual([stateOf(game).result]);
  });
});

describe("two tabs", () => {
  it("follow each other's moves, selections and new games", async () => {
    const [a, b] = [await playingTab(), await openTab()];
    advance(shownIn(b));
    await settle();
    expect(logOf(shownIn(a))).toHaveLength(3);
    shownIn(a).select([tableOf(shownIn(a))[0]]);
    await settle();
    expect(selectionOf(shownIn(b))).toEqual([tableOf(shownIn(b))[0]]);
    b.slot.deal(CLASSIC);
    await settle();
    expect(shownIn(a).id).toBe(shownIn(b).id);
  });

  it("keep the larger time, without a new revision", async () => {
    const [a, b] = [await playingTab(), await openTab()];
    shownIn(a).clock.catchUp(9000);
    shownIn(b).clock.catchUp(5000);
    await a.slot.sync();
    await b.slot.sync();
    expect(shownIn(b).elapsed()).toBe(9000);
    expect(browser.records.get(keyOf(a.game))).toMatchObject({ elapsed: 9000, revision: 2 });
  });

  it.each([1, 2, 3])("let a stale tab's move give way to %i stored", async (moves) => {
    const [fresh, stale] = [await playingTab(), await openTab()];
    stale.store.deaf = true;
    advance(fresh.game, moves);
    await settle();
    shownIn(stale).play({ type: "miss", cards: aMiss(shownIn(stale)) });
    await settle();
    expect(browser.records.get(keyOf(fresh.game)).log).toEqual(logOf(fresh.game));
    expect(logOf(shownIn(stale))).toEqual(logOf(fresh.game));
  });

  it("don't let a stale tab give up progress that it never saw", async () => {
    const [fresh, stale] = [await playingTab(), await openTab()];
    stale.store.deaf = true;
    advance(fresh.game);
    await settle();
    stale.slot.deal(CLASSIC);
    await settle();
    expect(stale.slot.waiting.value.map(logOf)).toEqual([logOf(fresh.game)]);
    expect(resultWrites()).toEqual([]);
  });
});

describe.each(["blocked", "full", "silent"])("storage that is %s", (fault) => {
  it("is not waited for, and the game on screen takes the slot when it returns", async () => {
    const found = await storedGame();
    const tab = await openTab(fault);
    await vi.advanceTimersByTimeAsync(1900);
    expect(tab.slot.ready.value).toBe(true);
    // Full storage can still be read, so there the stored game shows, and is then given up.
    tab.slot.deal(CLASSIC);
    const game = advance(shownIn(tab));
    await awaitRetry();
    expect(tab.slot.unsaved.value).toBe(true);

    tab.store.recover();
    await awaitRetry();
    expect(tab.slot.unsaved.value).toBe(false);
    expect(shownIn(tab)).toBe(game);
    const reopened = await openTab();
    expect(logOf(shownIn(reopened))).toEqual(logOf(game));
    expect(waitingIn(reopened)).toEqual(fault === "full" ? [] : [found.id]);
  });

  it("gets every game that ended meanwhile", async () => {
    const tab = await playingTab();
    tab.store.fault = fault;
    finish(tab.game);
    tab.slot.deal(CLASSIC);
    advance(shownIn(tab));
    tab.slot.deal(CLASSIC);
    await awaitRetry();
    tab.store.recover();
    await awaitRetry();
    expect((await tab.library.results()).map(({ finished }) => finished).sort()).toEqual([
      false,
      true,
    ]);
    expect(resultWrites()).toHaveLength(2);
    expect(tab.slot.held()).toEqual([shownIn(tab)]);
  });
});

it("a waiting game stops waiting as soon as it is seated", async () => {
  const found = await storedGame();
  const tab = await openTab("blocked");
  tab.slot.deal(CLASSIC);
  const game = advance(shownIn(tab));
  tab.store.recover();
  await awaitRetry();
  tab.slot.seat(tab.slot.waiting.value[0]);
  expect(waitingIn(tab)).toEqual([]);
  await settle();
  expect(shownIn(await openTab()).id).toBe(found.id);
  expect(waitingIn(tab)).toEqual([game.id]);
});

describe("damage", () => {
  it.each([
    ["is no record", () => null],
    ["lacks its seed", ({ seed, ...save }) => save],
    ["does not replay", (save) => ({ ...save, seed: "OTHER" })],
    ["is under another's id", (save) => ({ ...save, id: "other" })],
  ])("a save that %s is set aside", async (_, damage) => {
    const key = keyOf(await storedGame());
    const damaged = damage(browser.records.get(key));
    browser.records.set(key, damaged);
    const tab = await openTab();
    expect(tab.slot.trouble.value).toBe("damaged");
    expect(shownIn(tab)).toBeUndefined();
    expect(browser.keys("damaged:").map((key) => browser.records.get(key))).toEqual([damaged]);
    expect(browser.keys("game:")).toEqual([]);
  });

  it("to a game that is open is mended from memory", async () => {
    const { slot, game } = await playingTab();
    browser.records.set(keyOf(game), "noise");
    await slot.sync();
    expect(slot.trouble.value).toBeUndefined();
    expect(logOf(shownIn(await openTab()))).toEqual(logOf(game));
  });

  it("to a slot does not cost its game", async () => {
    const game = await storedGame();
    browser.records.set("slot:set/classic", { games: 7 });
    expect(shownIn(await openTab()).id).toBe(game.id);
  });

  it("to a selection does not reload the game at every sync", async () => {
    const key = keyOf(await storedGame());
    browser.records.get(key).selection = [200];
    const tab = await openTab();
    const loaded = shownIn(tab);
    await tab.slot.sync();
    expect(shownIn(tab)).toBe(loaded);
  });
});

describe("a newer release", () => {
  const newer = { version: 99, anything: true };

  it("keeps its save, also when a new game takes the slot", async () => {
    const game = await storedGame();
    browser.records.set(keyOf(game), newer);
    const [a, b] = [await openTab(), await openTab()];
    expect([a, b].map(({ slot }) => slot.trouble.value)).toEqual(["newer", "newer"]);
    a.slot.deal(CLASSIC);
    await settle();
    expect([a, b].map(({ slot }) => slot.trouble.value)).toEqual([undefined, undefined]);
    expect(browser.records.get(keyOf(game))).toEqual(newer);
    expect(browser.records.get("slot:set/classic").games).toEqual([shownIn(a).id, game.id]);
  });

  it("keeps its slot, where a game then plays unsaved", async () => {
    browser.records.set("slot:set/classic", newer);
    const tab = await openTab();
    tab.slot.deal(CLASSIC);
    advance(shownIn(tab));
    await awaitRetry();
    expect([tab.slot.trouble.value, tab.slot.unsaved.value]).toEqual(["newer", true]);
    expect(browser.writes).toEqual([]);
  });
});
