import fc from "fast-check";
import { expect, test } from "vitest";
import { range, seededRandom } from "../../../src/engine/index.ts";
import { expectOutOfRange, seededRuns } from "../helpers.ts";

const draw = (random) => range(0, 10).map(() => random(1000));

test("streams of one seed agree, and do not share their position", () => {
  const [first, second] = [seededRandom("A"), seededRandom("A")];
  const values = draw(first);
  expect(draw(first)).not.toEqual(values);
  expect(draw(second)).toEqual(values);
});

test.each([
  ["ABC", "abc"],
  ["ABC", " ABC"],
  ["ABC", "CBA"],
  ["1", "01"],
  ["", "\0"],
  ["é", "e\u0301"],
  ["🎲", "🎳"],
])("%j and %j are different seeds", (one, other) => {
  expect(draw(seededRandom(one))).not.toEqual(draw(seededRandom(other)));
});

test("every value is a whole number from 0 to below the bound", () => {
  const bounds = fc.oneof(fc.nat(6), fc.maxSafeNat()).filter((bound) => bound > 0);
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), bounds, (seed, bound) => {
      const value = seededRandom(seed)(bound);
      return Number.isInteger(value) && value >= 0 && value < bound;
    }),
    seededRuns(500),
  );
});

test.each([0, -1, 2.5, NaN, Infinity])("bound %s is refused and uses up nothing", (bound) => {
  const random = seededRandom("A");
  expectOutOfRange(() => random(bound), bound, `1 to ${Number.MAX_SAFE_INTEGER}`);
  expect(draw(random)).toEqual(draw(seededRandom("A")));
});
