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
  b.settings.change({ theme: "dark" });
  const later = browser.open();
  await settle();
  for (const { settings } of [a, b, later]) {
    expect(settings.current.value).toMatchObject({ mode: "twelve", theme: "dark" });
  }
});

it("the later of two quick changes wins", async () => {
  const { settings } = browser.open();
  browser.onCommit = () => {
    browser.onCommit = undefined;
    settings.change({ theme: "light" });
  };
  settings.change({ theme: "dark" });
  await settle();
  expect(browser.records.get("settings").theme).toBe("light");
  expect(settings.current.value.theme).toBe("light");
});

it.each(["blocked", "full", "silent"])("a change outlasts storage that is %s", async (fault) => {
  browser.records.set("settings", { version: 1, mode: "twelve", theme: "light" });
  const { settings, store } = browser.open(fault);
  settings.change({ theme: "dark" });
  await awaitRetry();
  expect(settings.ready.value).toBe(true);
  expect(settings.current.value.theme).toBe("dark");
  store.recover();
  await awaitRetry();
  expect(browser.records.get("settings")).toMatchObject({ mode: "twelve", theme: "dark" });
});

it("settings from a newer release are used, and never written over", async () => {
  browser.records.set("settings", { version: 99, mode: "twelve" });
  const { settings } = browser.open();
  settings.change({ theme: "dark" });
  await settle();
  expect(settings.current.value).toMatchObject({ mode: "twelve", theme: "dark" });
  expect(browser.writes).toEqual([]);
});

it("a setting that can't be read costs none of the others", async () => {
  browser.records.set("settings", { version: 2, mode: "marathon", leftHanded: true });
  const { settings } = browser.open();
  settings.change({ theme: "dark" });
  await settle();
  const kept = { mode: "classic", leftHanded: true, theme: "dark" };
  expect([settings.current.value, browser.records.get("settings")]).toMatchObject([kept, kept]);
});
