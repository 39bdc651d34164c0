import * as v from "valibot";
import type { Medal, Targets } from "../game/description.ts";
import { CountSchema } from "../game/fields.ts";
import { GAMES, type Options } from "./list.ts";
import { type Scored, scoreOf, unitOf } from "./results.ts";

export type { Medal, Targets };

/** The best comes last. */
export const MEDALS = ["bronze", "silver", "gold"] as const satisfies Medal[];

/** What was worked out for one deal, whose code is the `id`. */
export const RatingSchema = v.object({
  id: v.string(),
  targets: v.object(v.entriesFromList(MEDALS, CountSchema)),
  par: v.optional(CountSchema),
});

/** The targets, where they are the same for every deal. */
export function fixedTargets(options: Options): Targets | undefined {
  return GAMES[options.game].targets(options);
}

/** The best medal that a score reaches. The time that breaks a tie in sets plays no part. */
export function medalFor(result: Scored, targets: Targets): Medal | undefined {
  const score = scoreOf(result);
  const isMoreBetter = unitOf(result.options) === "sets";
  return MEDALS.findLast((medal) =>
    isMoreBetter ? score >= targets[medal] : score <= targets[medal],
  );
}
