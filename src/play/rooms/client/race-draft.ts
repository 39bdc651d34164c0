import * as v from "valibot";
import { CardsSchema } from "../../game/events.ts";
import { CountSchema } from "../../game/fields.ts";

const RaceDraftSchema = v.object({
  log: v.array(v.unknown()),
  /** When the log last changed, on the game's clock. An undo leaves no other trace. */
  changedAt: CountSchema,
  plan: v.optional(v.array(v.strictObject({ type: v.string(), cards: CardsSchema }))),
  selection: CardsSchema,
});

/** A race as its phone last had it, with any moves that the server has yet to hear of. */
export type RaceDraft = v.InferOutput<typeof RaceDraftSchema>;

export function readDraft(kept: unknown): RaceDraft | undefined {
  return v.is(RaceDraftSchema, kept) ? kept : undefined;
}
