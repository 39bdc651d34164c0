import * as v from "valibot";
import { CountSchema, IdSchema, TimeSchema } from "../game/fields.ts";

/** A finished lesson, or one try at a table in a warm-up. It never changes once written. */
export const PracticeSchema = v.strictObject({
  id: IdSchema,
  /** A way to see sets by its name, or a find as `GAME/N`. */
  subject: v.string(),
  endedAt: TimeSchema,
  elapsed: CountSchema,
  errors: CountSchema,
  hints: CountSchema,
  /** A warm-up's time to beat. */
  target: v.optional(CountSchema),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;
