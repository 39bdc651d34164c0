import * as v from "valibot";
import { MAX_RANKS, MIN_RANKS } from "../../engine/index.ts";
import type { Problem } from "../game/problem.ts";
import { parseWhole } from "../game/typing.ts";

export const RanksSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(MIN_RANKS),
  v.maxValue(MAX_RANKS),
);

export function parseRanks(text: string): number | Problem {
  return parseWhole("ranks", RanksSchema, text);
}
