import * as v from "valibot";
import { DEFAULT_RANKS } from "../../engine/index.ts";
import { RanksSchema } from "./ranks.ts";

/** The modes besides the plain game. Both have the usual deck. */
export const RUMMY_MODES = ["market", "foresight"] as const;
export type RummyMode = (typeof RUMMY_MODES)[number];

export const RummyOptionsSchema = v.strictObject({
  game: v.literal("rummy"),
  ranks: RanksSchema,
  mode: v.optional(v.picklist(RUMMY_MODES)),
});
export type RummyOptions = v.InferOutput<typeof RummyOptionsSchema>;

export function rummyOptions(variant: number | RummyMode): RummyOptions {
  return typeof variant === "number"
    ? { game: "rummy", ranks: variant }
    : { game: "rummy", ranks: DEFAULT_RANKS, mode: variant };
}

/** Foresight is Market with the cards to come on show. */
export function rulesOf({ mode }: RummyOptions): { market: boolean } {
  return { market: mode !== undefined };
}

export interface RummyChoices {
  /** None until a game of plain Rummy has been dealt. */
  ranks?: number;
  rummyMode?: RummyMode;
}
