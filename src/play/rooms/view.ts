// A room as each of its members may see it. It has no secrets, and none of a racer's cards.
import * as v from "valibot";
import { DEFAULT_RANKS, WAITS } from "../../engine/index.ts";
import { ContestModeSchema } from "../contest/options.ts";
import { CountSchema, MAX_NAME_LENGTH, SeedSchema } from "../game/fields.ts";
import { TallySchema } from "../games/list.ts";
import { RummyOptionsSchema } from "../rummy/options.ts";
import { SetOptionsSchema } from "../set/kind.ts";

export const MAX_RACERS = 40;
export const MAX_WATCHERS = 20;

/** An empty name stands for that of the picture, in each reader's language. */
export const NameSchema = v.pipe(v.string(), v.maxLength(16 * MAX_NAME_LENGTH));
/** Stands for a colour and a picture. No two members have the same, and the lowest free is given. */
export const LookSchema = v.pipe(CountSchema, v.maxValue(MAX_RACERS + MAX_WATCHERS - 1));

export const ChoiceSchema = v.variant("way", [
  v.strictObject({ way: v.literal("table"), mode: ContestModeSchema }),
  v.strictObject({
    way: v.literal("race"),
    options: v.pipe(
      v.variant("game", [SetOptionsSchema, RummyOptionsSchema]),
      // Market and Foresight have only the usual deck.
      v.check(
        (options) => options.game === "set" || !options.mode || options.ranks === DEFAULT_RANKS,
      ),
    ),
  }),
]);
export type Choice = v.InferOutput<typeof ChoiceSchema>;

export const PlayerSchema = v.strictObject({
  /** It rises in the order of joining, and is never used again. */
  id: CountSchema,
  name: NameSchema,
  look: LookSchema,
  /** In seconds, after each new table. Races have none. */
  wait: v.picklist(WAITS),
});
export type RoomPlayer = v.InferOutput<typeof PlayerSchema>;

const MemberSchema = v.strictObject({
  ...PlayerSchema.entries,
  wins: CountSchema,
  /** By choice, or for want of a place. Whoever came during a game watches it without this. */
  isWatching: v.boolean(),
  isAway: v.boolean(),
  isReady: v.boolean(),
});
export type Member = v.InferOutput<typeof MemberSchema>;

/** How far a racer has come. */
export const StandingSchema = v.strictObject({
  state: v.picklist(["playing", "finished", "gaveUp"]),
  /** Sets found, or in Rummy the round and the cards that are alone in their rank. */
  progress: v.strictObject({ round: v.optional(CountSchema), count: CountSchema }),
  /** How much of the way to the finish that is, from 0 to 1. */
  share: v.number(),
  /** The time of their last move. */
  elapsed: CountSchema,
  tally: TallySchema,
});
export type Standing = v.InferOutput<typeof StandingSchema>;

export const GameViewSchema = v.strictObject({
  /** From 1. */
  number: CountSchema,
  choice: ChoiceSchema,
  seed: SeedSchema,
  /** By seat. Someone who leaves the room keeps their seat in this game. */
  players: v.array(PlayerSchema),
  /** By seat, in a race. At one table, the points follow from the log. */
  standings: v.array(StandingSchema),
  isOver: v.boolean(),
});
export type GameView = v.InferOutput<typeof GameViewSchema>;

export const RoomViewSchema = v.strictObject({
  /** In the order of joining. */
  members: v.array(MemberSchema),
  host: CountSchema,
  isClosed: v.boolean(),
  /** What the next game will be. */
  choice: ChoiceSchema,
  /** The one being played, or else the last. */
  game: v.optional(GameViewSchema),
});
export type RoomView = v.InferOutput<typeof RoomViewSchema>;
