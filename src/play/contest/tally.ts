import * as v from "valibot";
import { CountSchema } from "../game/fields.ts";

export const ContestTallySchema = v.strictObject({
  game: v.literal("contest"),
  /** By seat. */
  points: v.array(CountSchema),
});
export type ContestTally = v.InferOutput<typeof ContestTallySchema>;
