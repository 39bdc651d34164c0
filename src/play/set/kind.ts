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

/** Not a mode that swaps, which has no misses, nor Memory, where a miss is the way to see the cards. */
export function canBeStrict(mode: SetModeName): boolean {
  return !SET_MODES[mode].swaps && !SET_MODES[mode].faceDown;
}

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
/** A kind of set, then how often it was there, taken and expected, the variance, and the time. */
export const KindRowSchema = v.tuple([CountSchema, Amount, Amount, Amount, Amount, Amount]);
export type KindRow = v.InferOutput<typeof KindRowSchema>;
