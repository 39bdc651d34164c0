import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Browser, settle } from "../support/browser.ts";
import { advance, CLASSIC, deal } from "../support/games.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("has a move and a star wait for the disk, but not the clock", async () => {
  const { library, slot, store } = await new Browser().openSlot("set/classic");
  const session = deal(slot, CLASSIC);
  await settle();
  const transact = vi.spyOn(store, "transact");
  async function modesOf(action) {
    transact.mockClear();
    action();
    await settle();
    return transact.mock.calls.map(([, mode]) => mode);
  }
  expect(await modesOf(() => advance(session))).toEqual(["strict"]);
  expect(await modesOf(() => slot.sync())).toEqual([undefined]);
  expect(await modesOf(() => library.stars.add({ id: "a", earnedAt: 1 }))).toEqual(["strict"]);
});
