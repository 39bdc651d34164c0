import * as v from "valibot";
import { IdSchema, TimeSchema } from "../game/fields.ts";

/** A finished level of Steps, under the level's id. It never changes once written. */
export const StarSchema = v.strictObject({ id: IdSchema, earnedAt: TimeSchema });
export type Star = v.InferOutput<typeof StarSchema>;
