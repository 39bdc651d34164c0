import * as v from "valibot";
import { CountSchema } from "../game/fields.ts";
import { DAILY_NAMES, OptionsSchema } from "./list.ts";
import { ALL_MEDALS } from "./medals.ts";
import { ResultSchema } from "./results.ts";

/** A daily game that has ended: which game, its date, how it went, when it was played, and its id. */
const DayRowSchema = v.tuple([
  v.picklist(DAILY_NAMES),
  v.string(),
  v.picklist(["done", "madeUp", "givenUp"]),
  v.number(),
  v.string(),
]);
export type DayRow = v.InferOutput<typeof DayRowSchema>;

/** A game that counts: when it ended, and the score that it is ranked by. */
export type DatedScore = [end: number, score: number];

/** The best game of a Set mode or a number of ranks, the best medal won at it, and its latest games. */
const BestSchema = v.object({
  result: ResultSchema,
  medal: v.optional(v.picklist(ALL_MEDALS)),
  recent: v.array(v.tuple([v.number(), v.number()])),
  /** Those of them that beat the best before. */
  records: v.array(ResultSchema),
});
export type Best = v.InferOutput<typeof BestSchema>;

/** The little of the statistics that Home, the modes and a table show. */
export const OverviewSchema = v.object({
  bests: v.array(BestSchema),
  /** Each Set mode or number of ranks at which any game has ended. */
  played: v.optional(v.array(OptionsSchema)),
  /** The computer's level to play next. */
  suggested: v.optional(CountSchema),
  /** Each game's are in the order in which they ended. */
  days: v.array(DayRowSchema),
});
export type Overview = v.InferOutput<typeof OverviewSchema>;
