// A game is its seed and its moves. These are its forms, from the deal to the result.
import type { Day } from "./days.ts";
import { isHint, type Log, type PlanStep } from "./events.ts";
import type { GameLog } from "./log.ts";
import type { Kind } from "./match.ts";

/** A friend's game as its link gave it. */
export interface Race {
  name: string;
  moves: string;
  /** Whether it was itself a race against a game that was sent, and so asks for no answer. */
  isAnswer?: true;
}

/** Who played a game in a room. */
export interface Lineup {
  /** This device's player. */
  seat: number;
  players: { name: string; look: number }[];
  /** By seat, from 1. There are none while others are still racing. */
  places?: number[];
}

/** What fixes a game before its first move. */
export interface Dealt<K extends Kind> {
  options: K["options"];
  seed: string;
  origin: "random" | "code" | "daily" | "madeUp" | "guided";
  /** The date of a daily game. */
  day?: Day;
}

interface Identity<K extends Kind> extends Dealt<K> {
  id: string;
  /** It is after the end of the deal's earlier games, even if the clock has been set back. */
  startedAt: number;
  /** Whether another game, which had not ended, gave its cards away. */
  seen?: true;
  lineup?: Lineup;
}

export interface Played<K extends Kind = Kind> extends Identity<K> {
  endedAt?: number;
  /** Counts the changes made to the log, the plan and the races. It says nothing about another copy. */
  revision: number;
  log: Log<K["move"]>;
  /** What the player has marked on the cards ahead of the moves. It goes when the game ends. */
  plan?: readonly PlanStep[];
  races?: Race[];
  guide?: Guide;
}

/** How a guided game's help stands. What it has taught so far follows from the log. */
export interface Guide {
  /** Whether the help has been skipped, or has run its course. */
  isOver?: true;
  /** The address of a race that waits for the lesson. */
  returnTo?: string;
}

/** A game, with how its player left it. */
export interface Saved<K extends Kind> extends Played<K> {
  selection: number[];
  paused?: true;
  elapsed: number;
}

/** The summary of an ended game, small enough to read thousands at once. */
export interface Outcome<K extends Kind> extends Identity<K> {
  endedAt: number;
  /** False for a game that was given up. */
  finished: boolean;
  assisted: boolean;
  elapsed: number;
  tally: K["tally"];
}

/** How a game came out, if its log has ended. */
export function outcomeOf<K extends Kind>(
  game: Played<K>,
  log: GameLog<K>,
): Outcome<K> | undefined {
  if (!log.hasEnded()) return undefined;
  const { id, options, seed, origin, day, seen, lineup, startedAt, endedAt = startedAt } = game;
  return {
    ...{ id, options, seed, origin, startedAt, endedAt },
    ...(day && { day }),
    ...(seen && { seen }),
    ...(lineup && { lineup }),
    finished: log.match.isOver(),
    assisted: game.log.some(isHint),
    elapsed: game.log.at(-1)?.at ?? 0,
    tally: log.match.tally(),
  };
}

/** When a game ended, for putting games in order. A clock that is set back can't bring it forward. */
export function endOf({ startedAt, endedAt }: Outcome<Kind>): number {
  return Math.max(startedAt, endedAt);
}

export function hasEnded({ endedAt }: Played): boolean {
  return endedAt !== undefined;
}

export function hasBegun({ log, plan }: Played): boolean {
  return log.length > 0 || !!plan?.length;
}

/** Whether there is progress that replacing this game would throw away. */
export function isUnderWay(game: Played): boolean {
  return !hasEnded(game) && hasBegun(game);
}

/** Whether it is a guided game whose help is still given. */
export function isGuiding(game: Played): boolean {
  return game.origin === "guided" && !game.guide?.isOver && !hasEnded(game);
}

/** The game with these friends' games beside it too. It is the same object if it had them all. */
export function withRaces<Game extends Played>(game: Game, races: readonly Race[] = []): Game {
  const own = game.races ?? [];
  const others = races.filter(({ moves }) => !own.some((race) => race.moves === moves));
  if (others.length === 0) return game;
  return { ...game, races: [...own, ...others], revision: game.revision + 1 };
}

/** A daily game is on time up to its date. It can be early, by a link from a friend further east. */
export function originOn(today: Day, day: Day): "daily" | "madeUp" {
  return today <= day ? "daily" : "madeUp";
}
