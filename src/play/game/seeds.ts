import { type Random, range, unseededRandom } from "../../engine/index.ts";
import { SEED } from "./fields.ts";
import { Problem } from "./problem.ts";
import { plainText } from "./typing.ts";

/** No 0, O, 1 or I, which are easily mistaken for each other. */
export const SEED_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
export const SEED_LENGTH = 6;
/** Begins the seed of a daily game. */
export const DAILY_SEED = "DAY";
const OWN_SEED = new RegExp(`^(${DAILY_SEED})?[${SEED_ALPHABET}]{${SEED_LENGTH}}$`);

export function randomSeed(random: Random = unseededRandom): string {
  return range(0, SEED_LENGTH)
    .map(() => SEED_ALPHABET[random(SEED_ALPHABET.length)])
    .join("");
}

/** Whether the app could have made this seed. Any other is somebody's own, or a slip. */
export function isOwnSeed(seed: string): boolean {
  return OWN_SEED.test(seed);
}

export function parseSeed(text: string): string | Problem {
  const seed = plainText(text).replace(/[\s-]/g, "");
  return SEED.test(seed) ? seed : new Problem("seed", text);
}
