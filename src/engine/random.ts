import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { checkRange } from "./bounds.ts";

/** Gives an unbiased integer in [0, bound). */
export type Random = (bound: number) => number;

export const unseededRandom: Random = (bound) => Math.floor(Math.random() * bound);

/**
 * The same stream for the same string, on every device and in every release.
 * Saves and deal codes depend on each step of it: see docs/formats.md.
 */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((lane) => hash(`${lane}${seed}`)));
  return (bound) => {
    checkRange("bound", bound, 1, Number.MAX_SAFE_INTEGER);
    return uniformInt(generator, 0, bound - 1);
  };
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
  for (let last = items.length - 1; last > start; last--) {
    const other = start + random(last - start + 1);
    [items[last], items[other]] = [items[other] as T, items[last] as T];
  }
}
