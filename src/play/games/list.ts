// The list of games. Everything else in play/ that serves several of them looks them up here.

import * as v from "valibot";
import { COMPUTER } from "../contest/computer.ts";
import type { ContestMove } from "../contest/moves.ts";
import {
  ComputerOptionsSchema,
  type ContestChoices,
  SharedOptionsSchema,
  TogetherOptionsSchema,
} from "../contest/options.ts";
import { SHARED } from "../contest/shared.ts";
import { ContestTallySchema } from "../contest/tally.ts";
import { TOGETHER } from "../contest/together.ts";
import type { Day } from "../game/days.ts";
import type { GameDescription, GameRules, SoloDescription } from "../game/description.ts";
import { CountSchema } from "../game/fields.ts";
import { RUMMY } from "../rummy/description.ts";
import type { RummyScreenMove } from "../rummy/moves.ts";
import { type RummyChoices, RummyOptionsSchema } from "../rummy/options.ts";
import { RummyTallySchema } from "../rummy/tally.ts";
import { SET } from "../set/description.ts";
import {
  KindRowSchema,
  type SetChoices,
  type SetMove,
  SetOptionsSchema,
  SetTallySchema,
} from "../set/kind.ts";

export const OptionsSchema = v.variant("game", [
  SetOptionsSchema,
  RummyOptionsSchema,
  TogetherOptionsSchema,
  ComputerOptionsSchema,
  SharedOptionsSchema,
]);
export const TallySchema = v.variant("game", [
  SetTallySchema,
  RummyTallySchema,
  ContestTallySchema,
]);
export const FindingsSchema = v.partial(
  v.object({ par: CountSchema, kinds: v.array(KindRowSchema), rivals: v.string() }),
);

export type Options = v.InferOutput<typeof OptionsSchema>;
export type Findings = v.InferOutput<typeof FindingsSchema>;
export type Tally = v.InferOutput<typeof TallySchema>;
/**
 * The kinds that a device deals for itself: only a room deals a `shared` game. Each contest is a
 * kind of its own, so that none is ever counted as a solo game.
 */
export type GameKind = Exclude<Options["game"], "shared">;
export type LocalOptions = Extract<Options, { game: GameKind }>;
export type GameName = "set" | "rummy";
export type SoloOptions = Extract<Options, { game: GameName }>;

/** Any of the games, as the code that serves them all sees it. */
export interface AnyKind {
  options: Options;
  choices: SetChoices | RummyChoices | ContestChoices;
  move: SetMove | RummyScreenMove | ContestMove;
  view: unknown;
  tally: Tally;
}

/** A description must be given its own game's options and tally, as `GAMES[options.game]` is. */
export const GAMES: Record<Options["game"], GameRules<AnyKind>> &
  Record<GameKind, GameDescription<AnyKind>> &
  Record<GameName, SoloDescription<AnyKind>> = {
  set: SET,
  rummy: RUMMY,
  computer: COMPUTER,
  together: TOGETHER,
  shared: SHARED,
};

export const GAME_KINDS: readonly GameKind[] = ["set", "rummy", "computer", "together"];
export const GAME_NAMES: readonly GameName[] = ["set", "rummy"];

export const DAILY_NAMES = ["set", "rummy", "guest"] as const;
export type DailyName = (typeof DAILY_NAMES)[number];

/** Which of its day's games this is. The guest is never Puzzle or plain Rummy. */
export function dailyOf({ options: { mode } }: { options: Options }): DailyName {
  if (!mode) return "rummy";
  return mode === "puzzle" ? "set" : "guest";
}

export function isSolo<Game extends { options: Options }>(
  game: Game,
): game is Game & { options: SoloOptions } {
  return GAME_NAMES.some((name) => name === game.options.game);
}

/** What this device deals to get a game's cards. For a room's table, that is the plain solo game. */
export function localOptions(options: Options): LocalOptions {
  return options.game === "shared" ? { game: "set", mode: options.mode } : options;
}

/** The name of a game's save slot, which follows its address. */
export function slotOf({ options, day }: { options: Options; day?: Day }): string {
  return day ? `daily/${dailyOf({ options })}/${day}` : GAMES[options.game].slot(options);
}

/** The games that a slot's name can be for, if it is one of ours. */
export function kindsIn(slot: string): GameKind[] {
  return GAME_KINDS.filter((kind) => slot.replace("guest", "set/rummy").split("/").includes(kind));
}

/** Fetches the rules of some games. A save can be of any, so what reads saves at large needs all. */
export async function loadRules(kinds: readonly GameKind[] = GAME_KINDS): Promise<void> {
  await Promise.all(kinds.map((kind) => GAMES[kind].rules?.load()));
}
