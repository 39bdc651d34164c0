import * as v from "valibot";
import { CountSchema, IdSchema, TimeSchema } from "../game/fields.ts";

export const DRILL_NAMES = ["complete", "only"] as const;
export type DrillName = (typeof DRILL_NAMES)[number];

/** One finished round. */
export const DrillSchema = v.strictObject({
  id: IdSchema,
  drill: v.picklist(DRILL_NAMES),
  endedAt: TimeSchema,
  correct: CountSchema,
  errors: CountSchema,
});
export type DrillResult = v.InferOutput<typeof DrillSchema>;
