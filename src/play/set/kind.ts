// The types of a game of Set played alone, and their schemas.
import * as v from "valibot";
import { SET_MODE_NAMES, SET_MODES, type SetModeName } from "../../engine/index.ts";
import { CardsSchema, eventsOf } from "../game/events.ts";
import { CountSchema } from "../game/fields.ts";

export const SetOptionsSchema = v.pipe(
  v.strictObject({
    game: v.literal("set"),
    mode: v.picklist(SET_MODE_NAMES),
    strict: v.optional(v.literal(true)),
  }),
  v.check(({ mode, strict }) => !strict || canBeStrict(mode)),
);
export type SetOptions = v.InferOutput<typeof SetOptionsSchema>;

export interface SetChoices {
  mode: SetModeName;
  /** Whether the last game was strict, as a friend's link can be whatever the switch says. */
  strict: boolean;
  /** The switch in Modes, which only the player moves. */
  strictSwitch: boolean;
}

const MOVE_TYPES = ["pick", "miss", "swap", "hint"] as const;

export interface SetMove {
  type: (typeof MOVE_TYPES)[number];
  cards: readonly number[];
}

export const SetEventSchema = eventsOf({ type: v.picklist(MOVE_TYPES), cards: CardsSchema });

/** Whether a move is made on the table, unlike a claim or giving up. */
export function isSetMove(move: { type: string }): move is SetMove {
  return MOVE_TYPES.some((type) => type === move.type);
}

export const SetTallySchema = v.strictObject({
  game: v.literal("set"),
  sets: CountSchema,
  misses: CountSchema,
});
export type SetTally = v.InferOutput<typeof SetTallySchema>;

/** A mode that swaps has no misses, and with the cards face down a miss is how they are seen. */
export function canBeStrict(mode: SetModeName): boolean {
  return !SET_MODES[mode].swaps && !SET_MODES[mode].faceDown;
}
