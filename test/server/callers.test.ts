import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Allowance } from "../../src/server/rooms/allowance.ts";
import { Callers } from "../../src/server/rooms/callers.ts";
import { LIMITS } from "../../src/server/rooms/limits.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

const takes = (allowance, count) => Array.from({ length: count }, () => allowance.take());

test("an allowance has a burst, refills at its rate, and saves up no more than the burst", () => {
  const allowance = new Allowance({ burst: 2, everyMs: 100 });
  expect(takes(allowance, 4)).toEqual([true, true, false, false]);
  vi.advanceTimersByTime(100);
  expect(takes(allowance, 2)).toEqual([true, false]);
  vi.advanceTimersByTime(60_000);
  expect(takes(allowance, 3)).toEqual([true, true, false]);
});

test("an address is forgotten once it is as good as new", () => {
  const callers = new Callers(LIMITS);
  callers.at("passing");
  callers.at("guessing").countWrong("K7M4QX");
  callers.at("playing").connections++;
  callers.sweep();
  expect(callers.size).toBe(2);
  vi.advanceTimersByTime(LIMITS.wrongCodes.everyMs);
  callers.sweep();
  expect(callers.size).toBe(1);
});

test("a full table forgets the oldest address that has no connection", () => {
  const callers = new Callers({ ...LIMITS, addresses: 3 });
  callers.at("playing").connections++;
  for (let address = 0; address < 100; address++) callers.at(`${address}`).newRooms.take();
  expect(callers.size).toBe(3);
  expect(callers.at("playing").connections).toBe(1);
  expect(callers.at("99").isAtRest).toBe(false);
});
