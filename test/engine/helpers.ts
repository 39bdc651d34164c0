import { expect } from "vitest";

/** fast-check settings that make every run try the same cases. */
export const seededRuns = (numRuns) => ({ seed: 81, numRuns });

export const indexesOf = (cards) => [...cards].map((card) => card?.getCardIndex() ?? null);

export const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

/** Expects a RangeError that names the value and the range, such as "1 to 3" or "0 up". */
export function expectOutOfRange(action, value, range) {
  expect(action).toThrow(RangeError);
  expect(action).toThrow(`from ${range}, not ${value}`);
}
