import * as v from "valibot";
import { CountSchema } from "../game/fields.ts";
import { GAME_NAMES } from "./list.ts";
import { MEDALS } from "./medals.ts";
import { ResultSchema } from "./results.ts";

/** A daily game that has ended: which game, its date, how it went, when it was played, and its id. */
const DayRowSchema = v.tuple([
  v.picklist(GAME_NAMES),
  v.string(),
  v.picklist(["done", "madeUp", "givenUp"]),
  v.number(),
  v.string(),
]);
export type DayRow = v.InferOutput<typeof DayRowSchema>;

/** The little of the statistics that Home, the modes and a table show. */
export const OverviewSchema = v.object({
  /** The best game of each Set mode or number of ranks, and the best medal won at it. */
  bests: v.array(v.object({ result: ResultSchema, medal: v.optional(v.picklist(MEDALS)) })),
  /** The computer's level to play next. */
  suggested: v.optional(CountSchema),
  /** Each game's are in the order in which they ended. */
  days: v.array(DayRowSchema),
});
export type Overview = v.InferOutput<typeof OverviewSchema>;
