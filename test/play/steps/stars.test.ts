import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { FORMAT_VERSION } from "../../../src/play/storage/migrations.ts";
import { exportText, importText, openDevice, recordsOf } from "../backup/helpers.ts";
import { awaitRetry, settle } from "../support/browser.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const earn = ({ stars }, id) => stars.add({ id, earnedAt: Date.now() });

/** As a screen that shows them would have them. */
async function starsIn({ stars, repository }) {
  await settle();
  const all = [...stars.added.value, ...(await repository.list("star"))];
  return [...new Set(all.map(({ id }) => id))].sort();
}

async function deviceWith(ids, records = {}, fault = undefined) {
  const device = await openDevice(records, fault);
  for (const id of ids) earn(device.library, id);
  await settle();
  return device;
}

it("a star is stored at once, and other tabs see it", async () => {
  const { browser, library } = await deviceWith(["same"]);
  const other = browser.open();
  expect(await starsIn(other)).toEqual(["same"]);
  earn(other, "two");
  expect(await starsIn(library)).toEqual(["same", "two"]);
  expect(browser.records.get("star:two")).toEqual({
    version: FORMAT_VERSION,
    id: "two",
    earnedAt: Date.now(),
  });
});

it("an import adds the stars that are missing, those of later levels too, and loses none", async () => {
  const backup = await exportText(await deviceWith(["same", "two", "later"]));
  const device = await deviceWith(["same", "fill"]);
  expect(await importText(device, backup)).toMatchObject({ stars: 2, any: true });
  expect(await starsIn(device.library)).toEqual(["fill", "later", "same", "two"]);
  expect(await importText(device, backup)).toMatchObject({ stars: 0, any: false });
});

it("a star that storage refuses counts, goes into a backup, and is stored later", async () => {
  const device = await deviceWith(["same"], {}, "full");
  expect(await starsIn(device.library)).toEqual(["same"]);
  expect(device.library.stars.unsaved.value).toBe(true);
  expect(JSON.parse(await exportText(device)).records).toHaveProperty("star:same");
  device.store.recover();
  await awaitRetry();
  expect(device.browser.keys("star:")).toEqual(["star:same"]);
});

it("a damaged star is set aside when it is won again", async () => {
  const device = await deviceWith(["same"], { "star:same": "damaged" });
  expect(recordsOf(device)["star:same"]).toMatchObject({ id: "same" });
  expect(device.browser.keys("damaged:star:same")).toHaveLength(1);
});

it("an erase takes every star, even one that a tab which missed it had yet to store", async () => {
  const { browser, library, store } = await deviceWith(["same"]);
  Object.assign(store, { fault: "full", deaf: true });
  earn(library, "two");
  await settle();
  await browser.open().erase();
  store.recover();
  await awaitRetry();
  expect(await starsIn(library)).toEqual([]);
  expect(browser.keys("star:")).toEqual([]);
});
