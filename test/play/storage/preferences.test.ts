import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { awaitRetry, Browser, settle } from "../support/browser.ts";

let browser: Browser;
beforeEach(() => {
  vi.useFakeTimers();
  browser = new Browser();
});
afterEach(() => vi.useRealTimers());

it("two tabs that change different settings at once keep both", async () => {
  const [a, b] = [browser.open(), browser.open()];
  a.settings.change({ mode: "twelve" });
  b.settings.change({ ranks: 5 });
  const later = browser.open();
  await settle();
  for (const { settings } of [a, b, later]) {
    expect(settings.current.value).toMatchObject({ mode: "twelve", ranks: 5 });
  }
});

it("the later of two quick changes wins", async () => {
  const { settings } = browser.open();
  browser.onCommit = () => {
    browser.onCommit = undefined;
    settings.change({ ranks: 6 });
  };
  settings.change({ ranks: 5 });
  await settle();
  expect(browser.records.get("settings").ranks).toBe(6);
  expect(settings.current.value.ranks).toBe(6);
});

it.each(["blocked", "full", "silent"])("a change outlasts storage that is %s", async (fault) => {
  browser.records.set("settings", { version: 1, mode: "twelve", ranks: 9 });
  const { settings, store } = browser.open(fault);
  settings.change({ ranks: 5 });
  await awaitRetry();
  expect(settings.ready.value).toBe(true);
  expect(settings.current.value.ranks).toBe(5);
  store.recover();
  await awaitRetry();
  expect(browser.records.get("settings")).toMatchObject({ mode: "twelve", ranks: 5 });
});

it("settings from a newer release are used, and never written over", async () => {
  browser.records.set("settings", { version: 99, mode: "twelve" });
  const { settings } = browser.open();
  settings.change({ ranks: 5 });
  await settle();
  expect(settings.current.value).toMatchObject({ mode: "twelve", ranks: 5 });
  expect(browser.writes).toEqual([]);
});
