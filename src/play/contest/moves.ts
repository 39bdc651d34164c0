import * as v from "valibot";
import { MAX_SEATS } from "../../engine/index.ts";
import { CardsSchema, eventsOf } from "../game/events.ts";
import { CountSchema } from "../game/fields.ts";

export type ContestMove =
  | { type: "pick" | "miss"; cards: readonly number[]; seat: number }
  | { type: "claim" | "timeOut"; seat: number };

const seat = v.pipe(CountSchema, v.maxValue(MAX_SEATS - 1));

export const ContestEventSchema = eventsOf(
  { type: v.picklist(["pick", "miss"]), cards: CardsSchema, seat },
  { type: v.picklist(["claim", "timeOut"]), seat },
);
