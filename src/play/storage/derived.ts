// The records that are worked out from the results. They stand apart so that no game loads them.
import * as v from "valibot";
import { OptionsSchema } from "../games/list.ts";
import { MEDALS } from "../games/medals.ts";
import { ResultSchema } from "../games/results.ts";
import { SpotSchema } from "../set/blind-spots.ts";

const ContestsSchema = v.object({
  /** Finished games against the computer, for each level from 1. */
  levels: v.array(v.object({ won: v.number(), lost: v.number(), tied: v.number() })),
  /** The level to play next. */
  suggested: v.number(),
  /** The latest games with others, newest first. */
  recent: v.array(ResultSchema),
});
export type Contests = v.InferOutput<typeof ContestsSchema>;

const EntrySchema = v.object({
  result: ResultSchema,
  isRepeat: v.boolean(),
  medal: v.optional(v.picklist(MEDALS)),
  /** How it went against each friend who raced it. */
  races: v.optional(
    v.array(v.object({ name: v.string(), verdict: v.picklist(["won", "lost", "tied"]) })),
  ),
});

/** The statistics of one Set mode, or one number of ranks. */
const BoardSchema = v.object({
  options: OptionsSchema,
  finished: v.number(),
  givenUp: v.number(),
  /** Of the finished games, those that set no record. The figures below leave them out. */
  assisted: v.number(),
  repeats: v.number(),
  best: v.optional(ResultSchema),
  /** The best that any game has earned. */
  medal: v.optional(v.picklist(MEDALS)),
  median: v.optional(v.number()),
  /** The best mean of so many games in a row. Repeats neither count nor break a row. */
  means: v.optional(v.array(v.object({ length: v.number(), best: v.optional(v.number()) }))),
  overPar: v.optional(v.number()),
  /** The latest scores, oldest first. */
  trend: v.array(v.number()),
  /** How many scores lie in each step of `width` from `start`. The last takes all beyond, too. */
  spread: v.object({ start: v.number(), width: v.number(), counts: v.array(v.number()) }),
  history: v.array(EntrySchema),
});

/** All that the statistics show. It is small, and kept so that they open at once. */
export const DigestSchema = v.object({
  /** Last played first. */
  boards: v.array(BoardSchema),
  spots: v.array(SpotSchema),
  contests: ContestsSchema,
});

export type Digest = v.InferOutput<typeof DigestSchema>;
export type Board = Digest["boards"][number];
export type Entry = Board["history"][number];

export function readDigest(stored: unknown): Digest | undefined {
  return v.is(DigestSchema, stored) ? stored : undefined;
}
