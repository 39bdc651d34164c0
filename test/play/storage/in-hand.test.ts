import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { seated } from "../../../src/play/contest/together.ts";
import { slotOf } from "../../../src/play/games/list.ts";
import { gamesInHand } from "../../../src/play/storage/in-hand.ts";
import { App } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import { advance, CLASSIC, deal, finish, TWELVE } from "../support/games.ts";

const JUNIOR = { game: "set", mode: "junior" };
const SPRINT = { game: "set", mode: "sprint" };
const SHUFFLE = { game: "set", mode: "shuffle" };
const TOGETHER = { game: "together", mode: "junior", players: seated(2) };

beforeEach(() => vi.useFakeTimers({ now: new Date("2026-03-08T09:00Z") }));
afterEach(() => vi.useRealTimers());

it("a mode that was only looked at, or ended earlier, gives way to its kind's latest game under way", async () => {
  const { library } = new App(new Browser());
  await settle();
  for (const [options, play] of [
    [SHUFFLE, finish],
    [CLASSIC, advance],
    [SPRINT, advance],
    [TWELVE, () => {}],
    [JUNIOR, finish],
    [TOGETHER, (session) => session.play({ type: "claim", seat: 0 })],
  ]) {
    const slot = library.turnTo(slotOf({ options }));
    await slot.takeOver();
    play(deal(slot, options));
    await vi.advanceTimersByTimeAsync(1000);
  }
  const shownFor = {
    "set/classic": CLASSIC,
    "set/junior": JUNIOR,
    "set/twelve": SPRINT,
    "set/shuffle": SPRINT,
    "set/classic/strict": SPRINT,
    "together/classic": TOGETHER,
    "computer/classic": undefined,
    "daily/set/2026-03-08": undefined,
  };
  const { games, kindsUnderWay } = await gamesInHand(library, Object.keys(shownFor));
  expect(games.map(({ session }) => session?.options)).toEqual(Object.values(shownFor));
  expect(new Set(kindsUnderWay)).toEqual(new Set(["set", "together"]));
});
