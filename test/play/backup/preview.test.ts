import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { settle } from "../support/browser.ts";
import { advance, CLASSIC, deal, rummy, TWELVE } from "../support/games.ts";
import { exportText, importText, openDevice, previewOf, sampleText } from "./helpers.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Only what the dialog has a line for. */
const toldOf = ({ any, conflicts, ...counts }) =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count));

async function playing(seed) {
  const device = await openDevice();
  advance(deal(device.classic, CLASSIC, seed));
  await settle();
  return device;
}

it("does not count a deal with no move as a game in progress", async () => {
  const from = await playing("A");
  deal(from.twelve, TWELVE);
  deal(from.rummy, rummy());
  const { holds, changes } = await previewOf(await openDevice(), await exportText(from));
  expect([holds.inProgress, toldOf(changes)]).toEqual([1, { inProgress: 1, deals: 2 }]);
});

it("tells of drills", async () => {
  const from = await openDevice();
  from.library.drills.add({ id: "a", endedAt: 1, drill: "complete", correct: 14, errors: 2 });
  const { changes } = await previewOf(await openDevice(), await exportText(from));
  expect(toldOf(changes)).toEqual({ drills: 1 });
});

it("tells of a friend's race, and of a record that was set aside", async () => {
  const text = sampleText("v1-full.json");
  const { records } = JSON.parse(text);
  const [key, { race, ...unraced }] = Object.entries(records).find(([, game]) => game.race);
  const from = await openDevice({ ...records, "damaged:game:x:1": "rubbish" });
  const to = await openDevice({ ...records, [key]: unraced });
  expect(toldOf((await previewOf(to, await exportText(from))).changes)).toEqual({ others: 2 });
});

it("keeps three games under way in one mode, and finds no conflict on an empty device", async () => {
  const device = await playing("C");
  for (const seed of ["B", "A"]) {
    await vi.advanceTimersByTimeAsync(1000);
    await importText(device, await exportText(await playing(seed)), "replace");
  }
  const empty = await openDevice();
  expect((await importText(empty, await exportText(device))).conflicts).toEqual([]);
  const seeds = empty.classic.sessions().map((session) => session.toSave().seed);
  expect(seeds).toEqual(["A", "C", "B"]);
});
