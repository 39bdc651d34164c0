import * as v from "valibot";
import { CountSchema } from "../game/fields.ts";

export const RummyTallySchema = v.strictObject({
  game: v.literal("rummy"),
  rounds: CountSchema,
  /** Only Foresight has them. */
  tries: v.optional(CountSchema),
});
export type RummyTally = v.InferOutput<typeof RummyTallySchema>;
