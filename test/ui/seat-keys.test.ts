import { expect, test, vi } from "vitest";
import { MAX_PLAYERS } from "../../src/engine/index.ts";
import { SEAT_KEYS } from "../../src/ui/contest/keys.ts";
import { APART_KEYS, TABLE_KEYS } from "../../src/ui/set/keys.ts";

vi.mock("../../src/platform/keyboard.ts", () => ({}));

test("every seat has a key of its own, which no card has", () => {
  const free = SEAT_KEYS.filter((key) => ![...TABLE_KEYS, ...APART_KEYS].includes(key));
  expect(new Set(free).size).toBe(MAX_PLAYERS);
});
