import { expect, test } from "vitest";
import { Die, range } from "../../../../src/engine/index.ts";

test("MAXVALUE is 6, and read-only", () => {
  expect(() => Object.assign(Die, { MAXVALUE: 8 })).toThrow(TypeError);
  expect(Die.MAXVALUE).toBe(6);
});

test.each(range(1, 7))("it can start on %i", (face) => {
  expect(new Die(() => face - 1).getValue()).toBe(face);
});

test("roll returns the new value, which stays until the next", () => {
  const draws = [0, 5, 2];
  const die = new Die(() => draws.shift());
  expect([die.roll(), die.getValue(), die.getValue(), die.roll()]).toEqual([6, 6, 6, 3]);
});

test("it prints its value", () => {
  expect(new Die(() => 2).toString()).toBe("Die {value:3}");
});

test("it needs no source of chance", () => {
  const die = new Die();
  expect(new Set(range(0, 1000).map(() => die.roll()))).toEqual(new Set(range(1, 7)));
});
