import * as v from "valibot";
import { type Random, range, SET_MODE_NAMES, unseededRandom } from "../engine/index.ts";
import { Problem } from "./problem.ts";
import { type Options, RanksSchema, SeedSchema } from "./save.ts";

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
function tidy(text: string): string {
  return text.toUpperCase().replace(/[\s\p{Pd}\p{Cf}]/gu, "");
}

export function parseSeed(text: string): string | Problem {
  const seed = tidy(text);
  return v.is(SeedSchema, seed) ? seed : new Problem("seed", text);
}

export function parseRanks(text: string): number | Problem {
  const ranks = /^\s*\d+\s*$/.test(text) && Number(text);
  return v.is(RanksSchema, ranks) ? ranks : new Problem("ranks", text);
}

/** Names a mode or a number of ranks. No prefix begins with another. */
export function prefixOf(options: Options): string {
  if (options.game === "set") return options.mode.toUpperCase();
  return `R${String(options.ranks).padStart(2, "0")}`;
}

export function makeDealCode({ options, seed }: NamedDeal): string {
  return `${prefixOf(options)}-${seed}`;
}

export function parseDealCode(text: string): NamedDeal | Problem {
  // Tidied as it stands, R3-7KQ2MX would name another deal, of 37 ranks.
  const code = tidy(text.replace(/^\s*R(?=\d\s*\p{Pd})/iu, "R0"));
  const options = optionsOfCode(code) ?? new Problem("code", text);
  if (options instanceof Problem) return options;
  const seed = parseSeed(code.slice(prefixOf(options).length));
  return seed instanceof Problem ? seed : { options, seed };
}

function optionsOfCode(code: string): Options | Problem | undefined {
  const mode = SET_MODE_NAMES.find((name) => code.startsWith(name.toUpperCase()));
  if (mode) return { game: "set", mode };
  if (!/^R\d\d/.test(code)) return undefined;
  const ranks = parseRanks(code.slice(1, 3));
  return ranks instanceof Problem ? ranks : { game: "rummy", ranks };
}
