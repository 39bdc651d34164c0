import { type Random, range, unseededRandom } from "../engine/index.ts";
import { isRanks, SEED } from "./format.ts";
import { Problem } from "./problem.ts";
import type { Options } from "./save.ts";

export interface NamedDeal {
  options: Options;
  seed: string;
}

/** No 0, O, 1 or I, which are easily mistaken for each other. */
const SEED_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const SEED_LENGTH = 6;

export function randomSeed(random: Random = unseededRandom): string {
  return range(0, SEED_LENGTH)
    .map(() => SEED_ALPHABET[random(SEED_ALPHABET.length)])
    .join("");
}

/** Keyboards and messengers turn hyphens into dashes and slip in invisible characters. */
export function tidy(text: string): string {
  return text.toUpperCase().replace(/[\s\p{Pd}\p{Cf}]/gu, "");
}

export function parseSeed(text: string): string | Problem {
  const seed = tidy(text);
  return SEED.test(seed) ? seed : new Problem("seed", text);
}

export function parseRanks(text: string): number | Problem {
  return /^\s*\d+\s*$/.test(text) && isRanks(Number(text))
    ? Number(text)
    : new Problem("ranks", text);
}

/** Names a mode or a number of ranks. No prefix begins with another. */
export function prefixOf(options: Options): string {
  if (options.game === "set") return options.mode.toUpperCase();
  return `R${String(options.ranks).padStart(2, "0")}`;
}

export function makeDealCode({ options, seed }: NamedDeal): string {
  return `${prefixOf(options)}-${seed}`;
}
