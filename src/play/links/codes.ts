import { type Random, range, seededRandom, unseededRandom } from "../../engine/index.ts";
import { SEED } from "../game/fields.ts";
import { GAMES, type Options } from "../games.ts";
import { Problem } from "./problem.ts";
import { plainText } from "./typing.ts";

export interface NamedDeal {
  options: Options;
  seed: string;
}

/** No 0, O, 1 or I, which are easily mistaken for each other. */
const SEED_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const SEED_LENGTH = 6;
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

/** Names a mode or a number of ranks. */
export function prefixOf(options: Options): string {
  return GAMES[options.game].prefix(options);
}

export function makeDealCode({ options, seed }: NamedDeal): string {
  return `${prefixOf(options)}-${seed}`;
}

/** Catches accidents and casual edits. With no server, nothing can stop a determined forger. */
export function checksum(...parts: string[]): string {
  return seededRandom(parts.join(" "))(2 ** 32).toString(36);
}
