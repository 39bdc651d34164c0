import * as v from "valibot";
import { MAX_RANKS, MIN_RANKS } from "../../engine/index.ts";
import { Problem } from "../links/problem.ts";
import { plainText } from "../links/typing.ts";

export const RanksSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(MIN_RANKS),
  v.maxValue(MAX_RANKS),
);

export function parseRanks(text: string): number | Problem {
  const digits = plainText(text).trim();
  const ranks = Number(digits);
  return /^\d+$/.test(digits) && v.is(RanksSchema, ranks) ? ranks : new Problem("ranks", text);
}
