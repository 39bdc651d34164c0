import * as v from "valibot";
import { MAX_RANKS, SET_MODE_NAMES } from "../engine/index.ts";
import { isDay } from "./days.ts";
import { FORMAT_VERSION, ID, isRanks, MAX_LOG_LENGTH, SEED } from "./format.ts";

export const VersionSchema = v.literal(FORMAT_VERSION);
export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, as far as a `Date` can show them with a four-digit year. */
export const TimeSchema = v.pipe(CountSchema, v.maxValue(253e12));
export const IdSchema = v.pipe(v.string(), v.regex(ID));
const SeedSchema = v.pipe(v.string(), v.regex(SEED));
export const ModeSchema = v.picklist(SET_MODE_NAMES);
const RanksSchema = v.pipe(v.number(), v.check(isRanks));

const DaySchema = v.pipe(v.string(), v.check(isDay));

/** A friend's game as its link gave it. race.ts reads it. */
const RaceSchema = v.object({ name: v.string(), moves: v.string() });

/** Cards by their index, in the order of the taps. */
const CardsSchema = v.pipe(v.array(CountSchema), v.maxLength(4 * MAX_RANKS));

const OptionsSchema = v.variant("game", [
  v.object({ game: v.literal("set"), mode: ModeSchema }),
  v.object({ game: v.literal("rummy"), ranks: RanksSchema }),
]);

const EventSchema = v.variant("type", [
  v.object({
    type: v.picklist(["pick", "miss", "swap", "meld", "discard", "hint"]),
    cards: CardsSchema,
    at: CountSchema,
  }),
  v.object({ type: v.picklist(["roll", "kinds", "playOut", "giveUp"]), at: CountSchema }),
]);

/** Which game this is: what a save and its result have in common. */
export const identityEntries = {
  version: VersionSchema,
  id: IdSchema,
  options: OptionsSchema,
  seed: SeedSchema,
  origin: v.picklist(["random", "code", "daily", "madeUp"]),
  /** The date of a daily game. */
  day: v.optional(DaySchema),
  startedAt: TimeSchema,
};

export const SaveSchema = v.object({
  ...identityEntries,
  endedAt: v.optional(TimeSchema),
  /** Counts changes to the log. The clock and the selection leave it alone. */
  revision: CountSchema,
  log: v.pipe(v.array(EventSchema), v.maxLength(MAX_LOG_LENGTH)),
  selection: CardsSchema,
  elapsed: CountSchema,
  race: v.optional(RaceSchema),
});

/** A game is its seed and its moves. */
export type Save = v.InferOutput<typeof SaveSchema>;
export type Race = v.InferOutput<typeof RaceSchema>;
export type Options = Save["options"];
/** Something that happened, `at` so many milliseconds on the game's clock. */
export type GameEvent = Save["log"][number];

type Untimed<E> = E extends unknown ? Omit<E, "at"> : never;
export type Move = Untimed<GameEvent>;
