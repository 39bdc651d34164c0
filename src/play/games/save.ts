import * as v from "valibot";
import { CardsSchema, type GameEvent, MAX_LOG_LENGTH, MAX_PLAN_LENGTH } from "../game/events.ts";
import { CountSchema, DaySchema, IdSchema, SeedSchema, TimeSchema } from "../game/fields.ts";
import { GameLog } from "../game/log.ts";
import type { Dealt, Played, Saved } from "../game/played.ts";
import { Session } from "../game/session.ts";
import { type AnyKind, GAMES, type Options, OptionsSchema } from "./list.ts";

export type NewGame = Dealt<AnyKind>;
export type AnyGame = Played<AnyKind>;
export type Save = Saved<AnyKind>;
export type AnySession = Session<AnyKind>;

/** Which game this is: what a save and its result have in common. */
export const identityEntries = {
  id: IdSchema,
  options: OptionsSchema,
  seed: SeedSchema,
  origin: v.picklist(["random", "code", "daily", "madeUp", "guided"]),
  day: v.optional(DaySchema),
  startedAt: TimeSchema,
  seen: v.optional(v.literal(true)),
  lineup: v.optional(
    v.strictObject({
      seat: CountSchema,
      players: v.array(v.strictObject({ name: v.string(), look: CountSchema })),
      places: v.optional(v.array(CountSchema)),
    }),
  ),
};

export const SaveSchema: v.GenericSchema<unknown, Save> = v.pipe(
  v.strictObject({
    ...identityEntries,
    endedAt: v.optional(TimeSchema),
    revision: CountSchema,
    log: v.pipe(v.array(v.any()), v.maxLength(MAX_LOG_LENGTH)),
    plan: v.optional(
      v.pipe(
        v.array(v.strictObject({ type: v.string(), cards: CardsSchema })),
        v.maxLength(MAX_PLAN_LENGTH),
      ),
    ),
    races: v.optional(
      v.array(
        v.strictObject({
          name: v.string(),
          moves: v.string(),
          isAnswer: v.optional(v.literal(true)),
        }),
      ),
    ),
    guide: v.optional(
      v.strictObject({ isOver: v.optional(v.literal(true)), returnTo: v.optional(v.string()) }),
    ),
    selection: CardsSchema,
    paused: v.optional(v.literal(true)),
    elapsed: CountSchema,
  }),
  v.check(({ options, log }) => log.every((event) => isEventOf(options, event))),
);

export function isEventOf({ game }: Options, event: unknown): event is GameEvent<AnyKind["move"]> {
  return v.is(GAMES[game].eventSchema, event);
}

/** Throws a `ReplayError` if the log is not a legal game. */
export function replay({
  options,
  seed,
  log,
}: Pick<Save, "options" | "seed" | "log">): GameLog<AnyKind> {
  return new GameLog(() => GAMES[options.game].start(options, seed), log);
}

/** Throws a `ReplayError` too. */
export function openSession(save: Save): AnySession {
  return new Session(GAMES[save.options.game], save);
}

export function startSession(game: NewGame): AnySession {
  return Session.start(GAMES[game.options.game], game);
}
