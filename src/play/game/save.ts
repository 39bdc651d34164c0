import * as v from "valibot";
import { OptionsSchema } from "../games.ts";
import { CountSchema, DaySchema, IdSchema, SeedSchema, TimeSchema } from "./fields.ts";
import { CardsSchema, LogSchema } from "./log.ts";

/** A friend's game as its link gave it. */
const RaceSchema = v.strictObject({ name: v.string(), moves: v.string() });
export type Race = v.InferOutput<typeof RaceSchema>;

/** Which game this is: what a save and its result have in common. */
export const identityEntries = {
  id: IdSchema,
  options: OptionsSchema,
  seed: SeedSchema,
  origin: v.picklist(["random", "code", "daily", "madeUp"]),
  /** The date of a daily game. */
  day: v.optional(DaySchema),
  /** It orders the games of one deal, so it is later than theirs even if the clock was set back. */
  startedAt: TimeSchema,
};

export const SaveSchema = v.strictObject({
  ...identityEntries,
  endedAt: v.optional(TimeSchema),
  /** Counts the changes made to the log and the races. It says nothing about another copy. */
  revision: CountSchema,
  log: LogSchema,
  races: v.optional(v.array(RaceSchema)),
  selection: CardsSchema,
  paused: v.optional(v.literal(true)),
  elapsed: CountSchema,
});

/** A game is its seed and its moves. */
export type Save = v.InferOutput<typeof SaveSchema>;

/** What fixes a game before its first move. */
export type NewGame = Pick<Save, "options" | "seed" | "origin" | "day">;

/** A save without what changes between moves. */
export type Played = Omit<Save, "selection" | "paused" | "elapsed">;

export function hasEnded({ endedAt }: Played): boolean {
  return endedAt !== undefined;
}

/** Whether there is progress that replacing this game would throw away. */
export function isUnderWay(game: Played): boolean {
  return !hasEnded(game) && game.log.length > 0;
}

/** The game with these friends' games beside it too. It is the same object if it had them all. */
export function withRaces<Game extends Played>(game: Game, races: readonly Race[] = []): Game {
  const own = game.races ?? [];
  const others = races.filter(({ moves }) => !own.some((race) => race.moves === moves));
  if (others.length === 0) return game;
  return { ...game, races: [...own, ...others], revision: game.revision + 1 };
}
