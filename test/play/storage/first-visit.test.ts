import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Browser, settle } from "../support/browser.ts";
import { advance, CLASSIC, finish, logOf, tableOf } from "../support/games.ts";

const SLOT = "set/classic";
let browser = null;

beforeEach(() => {
  vi.useFakeTimers();
  browser = new Browser();
});
afterEach(() => vi.useRealTimers());

async function dealFirst(seed) {
  const { slot, arrive } = await browser.firstVisit(SLOT);
  slot.deal(CLASSIC, seed);
  await settle();
  return { slot, arrive, session: slot.session.value };
}

const reopen = async () => (await browser.openSlot(SLOT)).slot;

describe("a first visit, before its readers have arrived", () => {
  it.each([0, 1, 3])("stores its game after %i moves", async (moves) => {
    const { session } = await dealFirst("S2");
    advance(session, moves);
    await settle();
    const reopened = (await reopen()).session.value;
    expect(logOf(reopened)).toHaveLength(moves);
    expect(tableOf(reopened)).toEqual(tableOf(session));
  });

  it("stores a last move with its result", async () => {
    const { session } = await dealFirst("S2");
    finish(session);
    await settle();
    expect(browser.keys("result:")).toEqual([`result:${session.id}`]);
  });

  it("carries on with the same game once they do", async () => {
    const { slot, arrive, session } = await dealFirst("S2");
    advance(session);
    await arrive();
    advance(session);
    await settle();
    expect(slot.session.value).toBe(session);
    expect(logOf((await reopen()).session.value)).toHaveLength(2);
  });

  it("leaves alone a game that another tab has put in the slot", async () => {
    const { session } = await dealFirst("S2");
    await dealFirst("S3");
    expect(browser.keys("game:")).toEqual([`game:${session.id}`]);
    expect((await reopen()).session.value.id).toBe(session.id);
  });

  it("never overwrites another tab's progress", async () => {
    const { session } = await dealFirst("S2");
    advance((await reopen()).session.value, 3);
    await settle();
    advance(session);
    await settle();
    expect(browser.records.get(`game:${session.id}`).log).toHaveLength(3);
  });
});
