import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { PATIENCE_MS } from "../../../src/play/storage/store.ts";
import { RETRY_MS, Synced } from "../../../src/play/storage/synced.ts";
import { settle } from "../support/browser.ts";

let jobs = [];
let syncer: Synced;
beforeEach(() => {
  vi.useFakeTimers();
  jobs = [];
  syncer = new (class extends Synced {
    exchange = () => new Promise((succeed, fail) => jobs.push({ succeed, fail }));
  })();
});
afterEach(() => vi.useRealTimers());

it("tries again after a failure, until the job works", async () => {
  syncer.sync();
  jobs[0].fail();
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect(syncer.unsaved.value).toBe(true);
  jobs[1].succeed();
  await vi.runAllTimersAsync();
  expect(syncer.unsaved.value).toBe(false);
  expect(jobs).toHaveLength(2);
});

it("takes silence for failure, and a late answer for success", async () => {
  syncer.sync();
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(syncer.unsaved.value).toBe(true);
  jobs[0].succeed();
  await settle();
  expect(syncer.unsaved.value).toBe(false);
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  ["succeed", "fail", false],
  ["fail", "succeed", true],
])(
  "goes by the later attempt, if that should %s and the earlier then %s",
  async (later, earlier, failing) => {
    syncer.sync();
    syncer.sync();
    jobs[1][later]();
    await settle();
    jobs[0][earlier]();
    await settle();
    expect(syncer.unsaved.value).toBe(failing);
  },
);
