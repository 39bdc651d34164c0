import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { checkArray, checkRange, checkType } from "./checks.ts";

/** Gives an unbiased integer in [0, bound). */
export type Random = (bound: number) => number;

export const unseededRandom: Random = (bound) => {
  checkBound(bound);
  return Math.floor(Math.random() * bound);
};

/**
 * The same stream for the same string, on every device and in every release.
 * Saves and deal codes depend on this exact algorithm: see docs/formats.md.
 */
export function seededRandom(seed: string): Random {
  checkType("seed", seed, "string");
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((lane) => hash(`${lane}${seed}`)));
  return (bound) => {
    checkBound(bound);
    return uniformInt(generator, 0, bound - 1);
  };
}

function checkBound(bound: number): void {
  checkRange("bound", bound, 1, Number.MAX_SAFE_INTEGER);
}

/** Calls a caller's `Random`, and throws if the result is outside the bound. */
export function drawFrom(random: Random, bound: number): number {
  const value = random(bound);
  checkRange("the result of random", value, 0, bound - 1);
  return value;
}

/** FNV-1a, then MurmurHash3's finaliser so that seeds one letter apart share no bits. */
function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Fisher–Yates, in place, over the items from `start` on. */
export function shuffle<T>(items: T[], random: Random, start = 0): void {
  checkArray("items", items);
  checkType("random", random, "function");
  checkRange("start", start, 0, items.length);
  // Every number is drawn before the first swap, so that a faulty `random` changes nothing.
  const draws: number[] = [];
  for (let bound = items.length - start; bound > 1; bound--) draws.push(drawFrom(random, bound));
  let last = items.length - 1;
  for (const draw of draws) {
    const item = items[start + draw] as T;
    items[start + draw] = items[last] as T;
    items[last--] = item;
  }
}
