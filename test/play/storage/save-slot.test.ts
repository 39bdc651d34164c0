import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { awaitRetry, Browser, settle, turnTo } from "../support/browser.ts";
import {
  advance,
  aMiss,
  CLASSIC,
  deal,
  finish,
  handOf,
  logOf,
  resultsIn,
  rummy,
  rummyWhere,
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
const afterFrame = () => vi.advanceTimersByTimeAsync(50);
const writers = (...tabs) => tabs.map(({ slot }) => slot.isWriter.value);
const resultWrites = () => browser.writes.filter((key) => key.startsWith("result:"));

/** A tab with a stored game of Classic, two moves in. */
async function playingTab() {
  const tab = await openTab();
  deal(tab.slot, CLASSIC, "FIRST");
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
  it("reopens to the same table, selection and clock, and writes only that it is the writer", async () => {
    const { slot, game } = await playingTab();
    game.select([tableOf(game)[4]]);
    game.clock.catchUp(4000);
    await slot.sync();
    browser.writes = [];
    const reopened = shownIn(await openTab());
    expect(viewOf(reopened)).toEqual(viewOf(game));
    expect(selectionOf(reopened)).toEqual(selectionOf(game));
    expect(reopened.elapsed()).toBe(4000);
    expect(browser.writes).toEqual(["writer:set/classic"]);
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

  it("stores a move at once, and a selection after its frame", async () => {
    const { game } = await playingTab();
    const stored = () => browser.records.get(keyOf(game));
    advance(game);
    await settle();
    expect(stored().log).toHaveLength(3);
    game.select([tableOf(game)[0]]);
    await settle();
    expect(stored().selection).toEqual([]);
    await afterFrame();
    expect(stored().selection).toEqual(selectionOf(game));
  });

  it("writes one record for a move", async () => {
    const { game } = await playingTab();
    browser.writes = [];
    advance(game);
    await settle();
    expect(browser.writes).toEqual([keyOf(game)]);
  });

  it("lets go of a slot that no screen shows, but not before storage has it", async () => {
    const { library, slot, store, game } = await playingTab();
    store.fault = "full";
    advance(game);
    library.turnTo(undefined);
    await settle();
    expect(library.unsavedSlots.value).toEqual([slot]);
    store.recover();
    await awaitRetry();
    await library.sync();
    const reopened = await turnTo(library, "set/classic");
    expect(reopened).not.toBe(slot);
    expect(logOf(reopened.session.value)).toHaveLength(3);
  });

  it("keeps a game for each slot", async () => {
    const { library, game } = await playingTab();
    deal(await turnTo(library, "rummy"), rummy(5));
    await settle();
    expect(shownIn(await openTab()).id).toBe(game.id);
    expect(shownIn(await browser.openSlot("rummy")).options).toEqual(rummy(5));
  });

  it("records a replaced game as given up, and forgets one without a move", async () => {
    const tab = await playingTab();
    deal(tab.slot, CLASSIC);
    await settle();
    deal(tab.slot, CLASSIC);
    await settle();
    expect(await resultsIn(tab.library)).toMatchObject([{ id: tab.game.id, finished: false }]);
    expect(browser.keys("game:")).toEqual([tab.game, shownIn(tab)].map(keyOf));
  });
});

describe("a result", () => {
  it("is written once, however many tabs see the end", async () => {
    const { game } = await playingTab();
    const other = await openTab();
    finish(game);
    await settle();
    expect(stateOf(shownIn(await openTab())).result).toEqual(stateOf(game).result);
    deal(other.slot, CLASSIC);
    await settle();
    expect(resultWrites()).toEqual([`result:${game.id}`]);
    expect(browser.records.get(keyOf(game)).log).toEqual(logOf(game));
  });

  it("that is missing is made again from the log", async () => {
    const game = finish(await storedGame());
    await settle();
    browser.records.delete(`result:${game.id}`);
    expect(await resultsIn((await openTab()).library)).toEqual([stateOf(game).result]);
  });

  it("that can't be read hides no other", async () => {
    const { library, game } = await playingTab();
    browser.records.set("result:bad", { version: 1 });
    finish(game);
    await settle();
    expect(await resultsIn(library)).toEqual([stateOf(game).result]);
  });
});

describe("two tabs", () => {
  it("follow each other's moves, selections and new games", async () => {
    const [a, b] = [await playingTab(), await openTab()];
    advance(shownIn(b));
    await settle();
    expect(logOf(shownIn(a))).toHaveLength(3);
    shownIn(b).select([tableOf(shownIn(b))[0]]);
    await afterFrame();
    expect(selectionOf(shownIn(a))).toEqual([tableOf(shownIn(a))[0]]);
    deal(b.slot, CLASSIC);
    await settle();
    expect(shownIn(a).id).toBe(shownIn(b).id);
  });

  it("have one writer: the last to open the game, to ask for it, or to play", async () => {
    const [a, b] = [await playingTab(), await openTab()];
    expect(writers(a, b)).toEqual([false, true]);
    await a.slot.takeOver();
    await settle();
    expect(writers(a, b)).toEqual([true, false]);
    advance(shownIn(b));
    await settle();
    expect(writers(a, b)).toEqual([false, true]);
    expect(logOf(shownIn(a))).toHaveLength(3);
    expect(browser.keys("game:")).toHaveLength(1);
  });

  it("keep a move that was on its way when the other took the game over", async () => {
    const a = await playingTab();
    a.store.deaf = true;
    const b = await openTab();
    b.store.deaf = true;
    advance(a.game);
    await settle();
    expect(writers(a)).toEqual([false]);
    shownIn(b).select([tableOf(shownIn(b))[0]]);
    await afterFrame();
    expect(browser.records.get(keyOf(a.game)).log).toEqual(logOf(a.game));
    expect([logOf(shownIn(b)), ...writers(b)]).toEqual([logOf(a.game), true]);
  });

  it("leave no writer behind when they leave the table", async () => {
    const { library } = await playingTab();
    library.turnTo(undefined);
    await settle();
    expect([browser.keys("writer:"), library.slots.value]).toEqual([[], []]);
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

  it.each([1, 2, 3])(
    "keep a stale tab's move beside %i stored, as a game of its own",
    async (moves) => {
      const [fresh, stale] = [await playingTab(), await openTab()];
      stale.store.deaf = true;
      advance(fresh.game, moves);
      await settle();
      const branch = shownIn(stale);
      branch.play({ type: "miss", cards: aMiss(branch) });
      await settle();
      expect(browser.records.get(keyOf(fresh.game)).log).toEqual(logOf(fresh.game));
      expect(logOf(shownIn(stale))).toEqual(logOf(fresh.game));
      expect(browser.records.get(keyOf(branch)).log).toEqual(logOf(branch));
      expect([waitingIn(stale), waitingIn(fresh)]).toEqual([[branch.id], [branch.id]]);
      expect(stale.slot.trouble.value).toBe("branched");
    },
  );

  it("leave the table to the way that is being played, and give each way one result", async () => {
    const [a, b] = [await playingTab(), await openTab()];
    Object.assign(b.store, { fault: "full", deaf: true });
    const branch = finish(shownIn(b));
    a.game.play({ type: "miss", cards: aMiss(a.game) });
    await settle();
    void b.slot.takeOver();
    b.store.recover();
    await awaitRetry();
    expect([shownIn(a).id, shownIn(b), waitingIn(a)]).toEqual([branch.id, branch, [a.game.id]]);
    a.slot.seat(a.slot.waiting.value[0]);
    finish(shownIn(a));
    await settle();
    expect(resultWrites()).toEqual([branch, a.game].map(({ id }) => `result:${id}`));
  });

  it.each([0, 2])(
    "keep every move when a stale one, %i moves on, is the first to refill cleared storage",
    async (moves) => {
      const [fresh, stale] = [await playingTab(), await openTab()];
      stale.store.deaf = true;
      fresh.game.play({ type: "miss", cards: aMiss(fresh.game) });
      await settle();
      browser.records.clear();
      const logs = [fresh.game, ...(moves ? [advance(shownIn(stale), moves)] : [])].map(logOf);
      await stale.slot.sync();
      await settle();
      const stored = browser.keys("game:").map((key) => browser.records.get(key).log);
      expect(new Set(stored)).toEqual(new Set(logs));
    },
  );

  it("follow each other's undo", async () => {
    const [a, b] = [await browser.openSlot("rummy"), await browser.openSlot("rummy")];
    const game = rummyWhere((view) => view.phase === "discard");
    a.slot.seat(game);
    const before = logOf(game);
    game.play({ type: "discard", cards: handOf(game).slice(0, 1) });
    await settle();
    game.undo();
    await settle();
    expect([a, b].map((tab) => logOf(shownIn(tab)))).toEqual([before, before]);
    expect(browser.keys("game:")).toHaveLength(1);
  });

  it("follow each other's pause", async () => {
    const [a, b] = [await playingTab(), await openTab()];
    shownIn(b).pause(true);
    await afterFrame();
    expect(shownIn(a).paused.value).toBe(true);
  });

  it("keep the progress that a stale tab never saw when it gives the game up", async () => {
    const [fresh, stale] = [await playingTab(), await openTab()];
    stale.store.deaf = true;
    advance(fresh.game);
    await settle();
    deal(stale.slot, CLASSIC);
    await settle();
    expect(stale.slot.waiting.value.map(logOf)).toEqual([logOf(fresh.game)]);
    expect(resultWrites()).not.toContain(`result:${fresh.game.id}`);
  });
});

describe.each(["blocked", "full", "silent"])("storage that is %s", (fault) => {
  it("is not waited for, and the game on screen takes the slot when it returns", async () => {
    const found = await storedGame();
    const tab = await openTab(fault);
    await vi.advanceTimersByTimeAsync(1900);
    expect(tab.slot.ready.value).toBe(true);
    // Full storage can still be read, so there the stored game shows, and is then given up.
    deal(tab.slot, CLASSIC);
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
    deal(tab.slot, CLASSIC);
    advance(shownIn(tab));
    deal(tab.slot, CLASSIC);
    await awaitRetry();
    tab.store.recover();
    await awaitRetry();
    expect((await resultsIn(tab.library)).map(({ finished }) => finished).sort()).toEqual([
      false,
      true,
    ]);
    expect(resultWrites()).toHaveLength(2);
    expect(tab.slot.sessions()).toEqual([shownIn(tab)]);
  });
});

it("a waiting game stops waiting as soon as it is seated", async () => {
  const found = await storedGame();
  const tab = await openTab("blocked");
  deal(tab.slot, CLASSIC);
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
    ["has an unknown mode", (save) => ({ ...save, options: { game: "set", mode: "marathon" } })],
    ["has an unknown field", (save) => ({ ...save, seats: 2 })],
    ["has another game's move", (save) => ({ ...save, log: [{ type: "roll", at: 9 }] })],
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
    deal(a.slot, CLASSIC);
    await settle();
    expect([a, b].map(({ slot }) => slot.trouble.value)).toEqual([undefined, undefined]);
    expect(browser.records.get(keyOf(game))).toEqual(newer);
    expect(browser.records.get("slot:set/classic").games).toEqual([shownIn(a).id, game.id]);
  });

  it("keeps its save under an open game, whose moves go on as a game of their own", async () => {
    const { game, slot } = await playingTab();
    const [key, before] = [keyOf(game), logOf(game)];
    browser.records.set(key, newer);
    advance(game);
    await settle();
    expect(browser.records.get(key)).toEqual(newer);
    expect(browser.keys("damaged:")).toEqual([]);
    expect(browser.records.get(keyOf(slot.session.value)).log).toHaveLength(before.length + 1);
  });

  it("keeps its slot, where a game then plays unsaved", async () => {
    browser.records.set("slot:set/classic", newer);
    const tab = await openTab();
    deal(tab.slot, CLASSIC);
    advance(shownIn(tab));
    await awaitRetry();
    expect([tab.slot.trouble.value, tab.slot.unsaved.value]).toEqual(["newer", true]);
    expect(browser.writes).toEqual([]);
  });
});
