import { expect, it } from "vitest";
import { stayAwake } from "../../src/platform/wake-lock.ts";
import { refusal, requireActivation, settle, usePage } from "./page.ts";

const page = usePage();

function screen({ needsTap = false, isRefused = false } = {}) {
  const locks = [];
  const state = {
    isRefused,
    requests: 0,
    held: () => locks.filter(({ released }) => !released).length,
    /** The browser releases every lock of a page that is hidden. */
    hide: () => Promise.all(locks.map((lock) => lock.release())),
  };
  navigator.wakeLock = {
    async request() {
      state.requests++;
      if (needsTap) requireActivation();
      if (state.isRefused) throw refusal("NotAllowedError");
      const lock = {
        released: false,
        release: async () => Object.assign(lock, { released: true }),
      };
      locks.push(lock);
      return lock;
    },
  };
  return state;
}

it("holds one lock, asks for no more, and lets it go for good", async () => {
  const state = screen();
  const sleep = stayAwake();
  await settle();
  await page.tap();
  expect([state.held(), state.requests]).toEqual([1, 1]);
  sleep();
  await page.tap();
  expect([state.held(), state.requests]).toEqual([0, 1]);
});

it.each(["touchend", "click", "keydown"])("asks on %s, and again after hiding", async (type) => {
  const { held, hide } = screen({ needsTap: true });
  stayAwake();
  await settle();
  expect(held()).toBe(0);
  await page.tap(undefined, type);
  expect(held()).toBe(1);
  await hide();
  await page.tap(undefined, type);
  expect(held()).toBe(1);
});

it("keeps one lock of several asked for at once, and none that comes too late", async () => {
  const { held } = screen();
  const sleep = stayAwake();
  await page.tap();
  expect(held()).toBe(1);
  sleep();
  stayAwake()();
  await settle();
  expect(held()).toBe(0);
});

it("takes a refusal, as on a low battery, and gets the lock once it is allowed", async () => {
  const state = screen({ isRefused: true });
  stayAwake();
  await page.tap();
  expect(state.held()).toBe(0);
  state.isRefused = false;
  await page.tap();
  expect(state.held()).toBe(1);
});

it("does without where the browser has no wake lock", async () => {
  const sleep = stayAwake();
  await page.tap();
  expect(sleep).not.toThrow();
});
