import * as v from "valibot";
import { CardsSchema, eventsOf, type Move } from "../game/events.ts";

const WITH_CARDS = ["take", "meld", "melds", "discard", "hint"] as const;
const WITHOUT_CARDS = ["roll", "kinds", "playOut", "missedPar"] as const;

/** What one press of a button does. Some stand for several of the engine's moves. */
export type RummyScreenMove =
  | { type: (typeof WITH_CARDS)[number]; cards: readonly number[] }
  | { type: (typeof WITHOUT_CARDS)[number] };

export const RummyEventSchema = eventsOf(
  { type: v.picklist(WITH_CARDS), cards: CardsSchema },
  { type: v.picklist(WITHOUT_CARDS) },
);

/** Undo passes over a hint and a lost try, which stay in the log. */
export function isMark({ type }: Move): boolean {
  return type === "hint" || type === "missedPar";
}
