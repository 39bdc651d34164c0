import fc from "fast-check";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { seededRuns } from "../../engine/helpers.ts";
import { awaitRetry, Browser, settle } from "../support/browser.ts";
import {
  advance,
  deal,
  handOf,
  logOf,
  readGame,
  rummy,
  selectionOf,
  stateOf,
  storedResultOf,
} from "../support/games.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const PLAYER = {
  move: ({ game }) => advance(game),
  select: ({ game }) => game.select(handOf(game).slice(-1)),
  undo: ({ game }) => game.undo(),
  deal: ({ slot, seed }) => deal(slot, rummy(5), seed),
  resume: ({ slot }) => slot.waiting.value[0] && slot.seat(slot.waiting.value[0]),
};

const WORLD = {
  blocked: ({ store }) => Object.assign(store, { fault: "blocked" }),
  full: ({ store }) => Object.assign(store, { fault: "full" }),
  silent: ({ store }) => Object.assign(store, { fault: "silent" }),
  deaf: ({ store }) => Object.assign(store, { deaf: !store.deaf }),
  recover: ({ store }) => store.recover(),
  wait: awaitRetry,
};

const actions = [
  ...Object.keys({ ...PLAYER, ...WORLD }),
  ...Array(5).fill("move"),
  "recover",
  "recover",
];
const scripts = fc.array(
  // Storage answers only so many requests before the next step, which can so fall inside a transaction.
  fc.record({ tab: fc.nat(1), action: fc.constantFrom(...actions), requests: fc.nat(12) }),
  { maxLength: 50, size: "max" },
);

/** Runs a script, then lets storage recover. The model is each game's log as last played. */
async function run(script, playingTabs) {
  vi.clearAllTimers();
  const browser = new Browser();
  const tabs = [await browser.openSlot("rummy"), await browser.openSlot("rummy")];
  browser.unanswered = [];
  const model = new Map();
  const commits = [];
  browser.onCommit = () => commits.push(browser.records);

  for (const [step, { tab, action, requests }] of script.entries()) {
    if (action in WORLD) await WORLD[action](tabs[tab]);
    else {
      const { slot } = tabs[tab % playingTabs];
      const game = slot.session.value;
      // No two moves of a player fall in the same millisecond.
      game?.clock.catchUp(step);
      PLAYER[game && !stateOf(game).result ? action : "deal"]({ slot, game, seed: String(step) });
      if (game && logOf(game).length > 0) model.set(game.id, logOf(game));
    }
    await settle();
    await browser.answer(requests);
  }

  await browser.answer(Infinity);
  browser.unanswered = undefined;

  for (const { store } of tabs) {
    store.deaf = false;
    store.recover();
  }
  await awaitRetry();
  await Promise.all(tabs.map(({ library }) => library.sync()));
  await settle();
  return { browser, model, commits, tabs: [...tabs, await browser.openSlot("rummy")] };
}

/** Every tab shows the same; every stored game has one result, or else is within reach. */
function expectOrder({ browser, tabs }) {
  const [first, ...others] = tabs.map(({ slot }) => {
    const game = slot.session.value;
    return {
      games: [game, ...slot.waiting.value].map((each) => each?.id),
      table: game && [logOf(game), selectionOf(game)],
      unsaved: slot.unsaved.value,
    };
  });
  for (const other of others) expect(other).toEqual(first);
  expect(first.unsaved).toBe(false);
  expect(browser.keys("damaged:")).toEqual([]);

  for (const key of browser.keys("game:")) {
    const { save, result } = stateOf(readGame(browser.records.get(key)));
    expect(browser.records.get(`result:${save.id}`)).toEqual(
      storedResultOf(browser.records.get(key)),
    );
    expect(browser.writes.filter((key) => key === `result:${save.id}`)).toHaveLength(
      result ? 1 : 0,
    );
    if (!result) expect(first.games).toContain(save.id);
  }
}

it("no move is lost while one tab plays and another looks on, whatever storage does", async () => {
  const property = fc.asyncProperty(scripts, async (script) => {
    const outcome = await run(script, 1);
    expectOrder(outcome);
    for (const [id, log] of outcome.model) {
      expect(outcome.browser.records.get(`game:${id}`).log).toEqual(log);
    }
  });
  await fc.assert(property, seededRuns(120));
});

it("two playing tabs come to agree, and neither writes over a stored roll", async () => {
  // Only what follows the last roll can be undone.
  const fixedPart = (log) => log.slice(0, log.findLastIndex(({ type }) => type === "roll") + 1);
  const property = fc.asyncProperty(scripts, async (script) => {
    const outcome = await run(script, 2);
    expectOrder(outcome);
    for (const key of outcome.browser.keys("game:")) {
      const { log } = outcome.browser.records.get(key);
      for (const save of new Set(outcome.commits.map((records) => records.get(key)))) {
        const fixed = fixedPart(save?.log ?? []);
        expect(log.slice(0, fixed.length)).toEqual(fixed);
      }
    }
    for (const id of outcome.model.keys())
      expect(outcome.browser.keys("game:")).toContain(`game:${id}`);
  });
  await fc.assert(property, seededRuns(120));
});
