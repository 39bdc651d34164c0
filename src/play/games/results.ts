import * as v from "valibot";
import type { Unit } from "../game/description.ts";
import { CountSchema, TimeSchema } from "../game/fields.ts";
import { endOf } from "../game/played.ts";
import { type NamedDeal, plainPrefixOf } from "./codes.ts";
import { FindingsSchema, GAMES, type Options, type SoloOptions, TallySchema } from "./list.ts";
import { identityEntries } from "./save.ts";

export const ResultSchema = v.strictObject({
  ...identityEntries,
  endedAt: TimeSchema,
  /** False for a game that was given up. */
  finished: v.boolean(),
  assisted: v.boolean(),
  elapsed: CountSchema,
  tally: TallySchema,
  ...FindingsSchema.entries,
});

/** The summary of an ended game, small enough to read thousands at once. */
export type Result = v.InferOutput<typeof ResultSchema>;

export type SoloResult = Result & { options: SoloOptions };

/** Oldest first. The id settles a tie, so that it is the same however the results were found. */
export function inOrderEnded(a: Result, b: Result): number {
  return endOf(a) - endOf(b) || Number(a.id < b.id) - Number(a.id > b.id);
}

/** Names a deal's cards: it is the same for a plain game, a strict one and one with others. */
export function cardsOf({ options, seed }: NamedDeal): string {
  return `${plainPrefixOf(options)}-${seed}`;
}

export function unitOf(options: Options): Unit {
  return GAMES[options.game].unit(options);
}
