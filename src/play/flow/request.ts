// What a request for a game means, given what its slot holds.

import { type Day, dayOf, latestDay } from "../game/days.ts";
import { LazyRules } from "../game/lazy-rules.ts";
import { isGuiding, originOn, type Race } from "../game/played.ts";
import { randomSeed } from "../game/seeds.ts";
import { type NamedDeal, prefixOf } from "../games/codes.ts";
import { GAMES, loadRules, type Options } from "../games/list.ts";
import type { Result } from "../games/results.ts";
import type { AnySession, NewGame } from "../games/save.ts";
import type { GameRequest } from "../links/address.ts";
import type { RaceFault } from "../links/race.ts";
import type { SaveSlot } from "../storage/save-slot.ts";

const RACE_RULES = new LazyRules(() => import("../links/race.ts"));

/** Whether rules have to be loaded before a request can be opened. */
export function lacksRules({ game, race }: Request): boolean {
  return GAMES[game].rules?.isLoaded === false || (!!race && !RACE_RULES.isLoaded);
}

/** Loads all that any request can need. */
export async function loadAllRules(): Promise<void> {
  await Promise.all([loadRules(), RACE_RULES.load()]);
}

/** Why an address shows no cards. */
export type Obstacle =
  | { kind: "future"; day: Day }
  | { kind: "race"; fault: RaceFault; deal: NamedDeal }
  | { kind: "unloaded" };

/** An address accepts the slot's game even if it has ended. Play wants an unended one, New game a new one, and a lesson a guided one. */
export type Request = GameRequest & { wants?: "unended" | "new" | "guided"; returnTo?: string };

export function obstacleTo(
  { options, seed, day, race }: Request,
  slot: SaveSlot,
): Obstacle | undefined {
  // With the clock set back, a game can lie in the future. It still opens.
  if (day && day > latestDay() && !slot.session.peek()) return { kind: "future", day };
  if (!options || !seed || !race) return undefined;
  const fault = RACE_RULES.get().readRace({ options, seed }, race);
  return typeof fault === "string" ? { kind: "race", fault, deal: { options, seed } } : undefined;
}

/** Whether a game is the one that is asked for. A daily game always is, since it is never dealt again. */
export function satisfies(session: AnySession, { options, seed, day, wants }: Request): boolean {
  const { game, result } = session.state.peek();
  if (day) return true;
  if (wants === "guided") return isGuiding(game);
  if (wants === "new" || (options && !hasOptions(game, options))) return false;
  return seed ? seed === game.seed && !result : !(wants && result);
}

/** Whether a deal would give up a game that the player should be asked about. */
export function isAtStake(session: AnySession, { wants, race }: Request): boolean {
  const { game } = session.state.peek();
  const isLesson = isGuiding(game) || (race && game.guide?.returnTo);
  return session.isUnderWay() && wants !== "guided" && !isLesson;
}

export function hasOptions(game: { options: Options }, options: Options): boolean {
  return prefixOf(game.options) === prefixOf(options);
}

export function newGameFor(
  { game, seed, day, wants }: Request,
  options: Options,
  drawn?: string,
): NewGame {
  const { guided } = GAMES[game];
  if (guided && wants === "guided") return { ...guided, origin: "guided" };
  if (!seed) return { options, seed: drawn ?? randomSeed(), origin: "random" };
  if (!day) return { options, seed, origin: "code" };
  return { options, seed, origin: originOn(dayOf(new Date()), day), day };
}

/** The ended game that a request's race is run against, if the player has one. */
export function racedIn(
  plays: readonly Result[],
  { options, seed, answers }: Request,
): Result | undefined {
  const ofDeal = plays.filter((play) => play.seed === seed && options && hasOptions(play, options));
  return RACE_RULES.get().racedAmong(ofDeal, answers);
}

/** Adds a friend's race to the player's game, and says whether it was not there before. */
export function enter(session: AnySession, race: Race): boolean {
  const { game } = session.state.peek();
  if (!RACE_RULES.get().isOwnRace(game, race)) session.addRaces([race]);
  return session.state.peek().game !== game;
}
