import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { readRace } from "../../../src/play/links/race.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { FORMAT_VERSION } from "../../../src/play/storage/migrations.ts";
import { settle, turnTo } from "../support/browser.ts";
import { dailyGame, logOf, resultsIn, stateOf } from "../support/games.ts";
import { marksIn, studied } from "../support/stats.ts";
import { anyMove } from "../support/timed.ts";
import { exportText, importText, openDevice, recordsOf, sampleText } from "./helpers.ts";

const FULL = sampleText("v1-full.json");
const { records } = JSON.parse(FULL);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const slotOn = ({ library }, name) => turnTo(library, name);

async function restored() {
  const device = await openDevice();
  await importText(device, await exportText(await openDevice(records)));
  return device;
}

describe("a backup carries", () => {
  it("drills, and a second import adds none", async () => {
    const device = await restored();
    await importText(device, FULL);
    expect(device.browser.keys("drill:").map((key) => recordsOf(device)[key])).toMatchObject([
      { drill: "complete", correct: 14, errors: 2 },
    ]);
  });

  it("the player's inks, the lie of the cards and the hand", async () => {
    const inks = ["teal", "pink", "black", "gold"];
    const chosen = { palette: "own", inks, lie: "sideways", leftHanded: true };
    const [from, to] = [await openDevice(), await openDevice()];
    from.library.settings.change(chosen);
    await settle();
    await importText(to, await exportText(from));
    expect(recordsOf(to).settings).toMatchObject({ version: FORMAT_VERSION, ...chosen });
  });

  it("daily games, done or in progress", async () => {
    const device = await restored();
    expect(Object.fromEntries(await marksIn(device, "set"))).toEqual({
      "2026-03-07": "givenUp",
      "2026-03-08": "madeUp",
      "2026-03-10": "done",
    });
    const done = await slotOn(device, "daily/set/2026-03-10");
    expect(stateOf(done.session.value).result.finished).toBe(true);
    const open = await slotOn(device, "daily/rummy/2026-03-09");
    expect(logOf(open.session.value)).toMatchObject([{ type: "roll" }]);
  });

  it("a race with its challenger", async () => {
    const save = Object.values(recordsOf(await restored())).find(({ races }) => races);
    expect(readRace(save, save.races[0])).toMatchObject({ name: "Wilhelmina Wollmer 🎲" });
  });

  it("all that the statistics need, and which games had hints", async () => {
    const original = await studied(new Ledger((await openDevice(records)).repository));
    const device = await restored();
    expect(await studied(new Ledger(device.repository))).toEqual(original);
    const assisted = (await resultsIn(device.library)).filter((result) => result.assisted);
    expect(assisted.map(({ options }) => options.mode ?? options.game).sort()).toEqual([
      "chain",
      "rummy",
      "ultra",
    ]);
  });
});

it.each([0, 1])(
  "a day finished elsewhere takes the table from an attempt of %i moves",
  async (moves) => {
    const device = await openDevice();
    const slot = await slotOn(device, "daily/set/2026-03-10");
    const mine = slot.start(dailyGame("set", "2026-03-10"));
    if (moves > 0) mine.play(anyMove(mine));
    await settle();
    await importText(device, FULL);
    expect(stateOf(slot.session.value).result.finished).toBe(true);
    expect((await marksIn(device, "set")).get("2026-03-10")).toBe("done");
    expect(slot.waiting.value.map(({ id }) => id)).toEqual(moves > 0 ? [mine.id] : []);
  },
);
