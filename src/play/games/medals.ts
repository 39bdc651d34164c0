import * as v from "valibot";
import type { Targets } from "../game/description.ts";
import { CountSchema } from "../game/fields.ts";
import { GAMES, type Options } from "./list.ts";

export type { Targets };

/** Every game has the medals, and a timed one has the gems beyond them. The best comes last. */
export const MEDALS = ["bronze", "silver", "gold"] as const satisfies (keyof Targets)[];
export const GEMS = ["sapphire", "ruby", "diamond"] as const;
export const ALL_MEDALS = [...MEDALS, ...GEMS];
export type Medal = (typeof ALL_MEDALS)[number];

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
