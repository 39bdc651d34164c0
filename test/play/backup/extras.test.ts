import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { dailyGame, marksOf } from "../../../src/play/daily.ts";
import { readRace } from "../../../src/play/race.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { settle } from "../support/browser.ts";
import { logOf, stateOf } from "../support/games.ts";
import { anyMove } from "../support/timed.ts";
import { exportText, importText, openDevice, recordsOf, sampleText } from "./helpers.ts";

const FULL = sampleText("v1-full.json");
const { records } = JSON.parse(FULL);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function slotOn({ library }, name) {
  const slot = library.slot(name);
  await settle();
  return slot;
}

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

  it("daily games, done or in progress", async () => {
    const device = await restored();
    expect(Object.fromEntries(marksOf("set", await device.library.results()))).toEqual({
      "2026-03-07": "givenUp",
      "2026-03-08": "madeUp",
      "2026-03-10": "done",
    });
    const done = await slotOn(device, "daily/set/2026-03-10");
    expect(stateOf(done.session.value).result.finished).toBe(true);
    const open = await slotOn(device, "daily/rummy/2026-03-09");
    expect(logOf(open.session.value)).toMatchObject([{ type: "roll" }]);
  });

  it("a race with its ghost", async () => {
    const save = Object.values(recordsOf(await restored())).find(({ race }) => race);
    expect(readRace(save, save.race)).toMatchObject({ name: "Wilhelmina Wollmer 🎲" });
  });

  it("all that the statistics need, and which games had hints", async () => {
    const original = await new Ledger((await openDevice(records)).store).digest();
    expect(original.unstudied).toBe(0);
    const device = await restored();
    expect(await new Ledger(device.store).study()).toEqual(original);
    const assisted = (await device.library.results()).filter((result) => result.assisted);
    expect(assisted.map(({ options }) => options.mode ?? options.game).sort()).toEqual([
      "chain",
      "rummy",
      "ultra",
    ]);
  });
});

it.each([
  ["takes the place of a deal that was only looked at", 0, true],
  ["leaves an attempt in progress on the table", 1, false],
])("a day that was finished elsewhere %s", async (_, moves, showsResult) => {
  const device = await openDevice();
  const slot = await slotOn(device, "daily/set/2026-03-10");
  slot.start(dailyGame("set", "2026-03-10", "2026-03-10"));
  if (moves > 0) slot.session.value.play(anyMove(slot.session.value));
  await settle();
  await importText(device, FULL);
  expect(!!stateOf(slot.session.value).result).toBe(showsResult);
});
